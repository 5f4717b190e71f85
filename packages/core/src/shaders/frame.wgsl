// The frame's uniforms, the atlas, and the view's geometry.

#import "./saturate.wgsl"
#import "./shell.wgsl"
#import { CONSTANTS } from "./constants.ts"
#import { PLUGINS } from "./plugins.ts"
#import { frameStruct } from "../frame/frameStruct.ts"

var<uniform> welkin: WelkinFrame;
var welkinAtlas: texture_2d<f32>;
var welkinAtlasSampler: sampler;

fn isPublished(rectangle: vec4f) -> bool {
  return rectangle.z > 0.0;
}

fn cloudsPublish(rectangle: vec4f) -> bool {
  return WITH_CLOUDS && isPublished(rectangle);
}

// One cell of a region that is a grid of equal panels.
fn panelOf(rectangle: vec4f, grid: vec2f, cell: vec2f) -> vec4f {
  let size = rectangle.zw / grid;
  return vec4f(rectangle.xy + cell * size, size);
}

// Coordinates 0 and 1 are the centers of the first and last texels.
fn readTable(rectangle: vec4f, coordinates: vec2f) -> vec4f {
  let texel = rectangle.xy + 0.5 + coordinates * (rectangle.zw - 1.0);
  return textureSampleLevel(welkinAtlas, welkinAtlasSampler, texel * welkin.atlasTexel, 0.0);
}

fn hasAir() -> bool {
  return welkin.airThickness > 0.0;
}

fn hasShadedAir() -> bool {
  return WITH_CLOUDS && welkin.shadowCeiling > 0.0;
}

fn hasHaze() -> bool {
  return WITH_FOG && welkin.hazeExtinction > 0.0;
}

fn hasFog() -> bool {
  return WITH_FOG && (hasHaze() || welkin.froxelCount > 0.0 || welkin.viewDistance > 0.0);
}

// An eye below sea level sees the sky of sea level.
fn eyeAltitude() -> f32 {
  return max(welkin.eye.y, 1.0);
}

// The planet's center is always straight below the eye, so that a flat world keeps a level horizon.
struct Place {
  altitude: f32,
  up: vec3f,
}

fn placeAt(offset: vec3f) -> Place {
  let radius = welkin.planetRadius;
  let height = welkin.eye.y + offset.y;
  let fromCenter = vec3f(offset.x, radius + height, offset.z);
  let reach = length(fromCenter);
  return Place((tangentSquared(radius, height) + dot(offset.xz, offset.xz)) / (reach + radius), fromCenter / reach);
}

fn uvFromScreen(screen: vec2f) -> vec2f {
  return vec2f(0.5, -0.5) * screen + 0.5;
}

fn directionThrough(screen: vec2f) -> vec3f {
  return normalize(welkin.skyFromScreen * vec3f(screen, 1.0));
}

fn screenFromUv(uv: vec2f) -> vec2f {
  return vec2f(2.0, -2.0) * (uv - 0.5);
}

fn directionAtUv(uv: vec2f) -> vec3f {
  return directionThrough(screenFromUv(uv));
}

// Across one texel in the middle of an image of the view.
fn radiansPerRow(rows: f32) -> f32 {
  return 2.0 * length(welkin.skyFromScreen[1]) / rows;
}

// Where a point lay on the last frame's screen. It is outside 0 to 1 if the point was not in view.
fn previousUv(offset: vec3f) -> vec2f {
  let screen = welkin.previousScreenFromSky * (offset + welkin.eyeMotion);
  return select(vec2f(-1.0), uvFromScreen(screen.xy / screen.z), screen.z > 0.0);
}

fn isOnScreen(uv: vec2f) -> bool {
  return all(uv == saturate2(uv));
}

// A line of sight from the eye.
struct Sight {
  direction: vec3f,
  meters: f32,
  uv: vec2f,
  // Whether the view's records hold for it, at `uv`.
  isRecorded: bool,
}

// It ends on the planet's ground, or not at all.
fn skySight(direction: vec3f) -> Sight {
  return Sight(direction, distanceToGround(welkin.planetRadius, eyeAltitude(), direction.y), vec2f(0.0), false);
}

fn sightOf(offset: vec3f) -> Sight {
  let screen = welkin.screenFromSky * offset;
  if (welkin.orthographic > 0.0) {
    return Sight(welkin.skyFromScreen[2], max(screen.z, 0.0), vec2f(0.0), false);
  }
  let meters = max(length(offset), 1e-4);
  return Sight(offset / meters, meters, uvFromScreen(screen.xy / max(screen.z, 1e-6)), welkin.hasRecords > 0.0);
}
