// The shape of the weather's cloud layer, as a depth: roughly the meters inside the nearest cloud, negative outside.
// A march strides by it through clear air, and finds a cloud's surface between two samples.
// The profile is tuned by eye. The weather's `cloudField.ts` answers queries by the same steps, so change both.

#import { frameShader } from "@welkin/core"
#import { layerStruct } from "./layerStruct.ts"
#import { SHAPE_CONSTANTS } from "./constants.ts"

var<uniform> layer: CloudLayer;
var fieldNoise: texture_2d<f32>;
var stormNoise: texture_2d<f32>;
var billowNoise: texture_3d<f32>;
var detailNoise: texture_3d<f32>;
var repeatSampler: sampler;

// Closer up the detail is added again, each time this many times smaller.
const GRAIN = 4.0;
const ANVIL_STRIDE_METERS = 500.0;

fn squared(x: f32) -> f32 {
  return x * x;
}

// A point in the moving air: east, altitude and north.
fn inAir(offset: vec3f) -> vec3f {
  let level = welkin.eye.xz - layer.drift.xz + offset.xz;
  return vec3f(level.x, placeAt(offset).altitude, level.y);
}

// What changes only over tens of kilometers, so that nearby samples can share it.
struct Region {
  // Shifts the field, which hides its repeat.
  warp: vec2f,
  threshold: f32,
  // 1 where the preset holds exactly.
  nearFocus: f32,
}

fn regionAt(offset: vec3f) -> Region {
  let fromOrigin = welkin.eye.xz + offset.xz;
  let wide = textureSampleLevel(fieldNoise, repeatSampler, (fromOrigin - layer.drift.xz) / REGION_METERS, 0.0);
  let fromFocus = distance(fromOrigin, layer.focus);
  let variety = layer.variation * smoothstep(0.15 * VARIED_METERS, VARIED_METERS, fromFocus);
  let nearFocus = 1.0 - smoothstep(0.2 * FOCUS_METERS, FOCUS_METERS, fromFocus);
  let shift = variety * (1.1 * wide.b + 0.6 * wide.a + 0.5 * wide.g) - layer.focusLift * nearFocus;
  return Region(5000.0 * wide.gb, layer.threshold + shift, nearFocus);
}

// What holds at every altitude.
struct Column {
  field: vec4f,
  // How far the field is over its threshold.
  excess: f32,
  // 1 where a cell has spread its anvil.
  maturity: f32,
  // The share of the weather's precipitation that falls here.
  rain: f32,
}

fn columnAt(level: vec2f, region: Region) -> Column {
  let field = textureSampleLevel(fieldNoise, repeatSampler, (level + region.warp) / FIELD_METERS, 0.0);
  var column = Column(field, dot(field.rg, layer.fieldMix.xy) - region.threshold, 0.0, 1.0);
  if (layer.fieldMix.z > 0.0) {
    let storm = textureSampleLevel(stormNoise, repeatSampler, (level + region.warp) / STORM_METERS, 0.0);
    // Only a cell wide enough to hold its tower up spreads an anvil, which then makes up part of the cover.
    let width = layer.fieldMeters * (layer.fieldMix.z * storm.g - region.threshold) / (layer.top - layer.base);
    column.maturity = layer.towering * smoothstep(0.08, 0.33, width);
    column.excess += layer.fieldMix.z * storm.r - ANVIL_COVER * squared(squared(layer.towering));
    column.rain = mix(storm.b * saturate(2.0 * column.excess), 1.0, max(region.nearFocus, 1.0 - layer.showeriness));
  }
  return column;
}

// How far a heaped cloud's side has drawn in at this share of the layer's height, as a share of that height.
fn narrowing(height: f32, maturity: f32) -> f32 {
  let dome = height * (0.42 + 0.36 * height);
  let anvil = 0.22 * height - 0.5 * squared(smoothstep(0.5, 0.92, height));
  return mix(dome, anvil, maturity) * mix(0.3, 1.0, layer.heaped);
}

struct Shape {
  depth: f32,
  // The meters over which the density rises from nothing to full.
  rim: f32,
  // Positive on a bump, and negative in a crease.
  bulge: f32,
  // The meters that are surely clear.
  stride: f32,
}

const NO_CLOUD = Shape(-1000.0, 100.0, 0.0, 0.0);

// Frays a body's surface. `firmness` is 1 on a rising top, which is cauliflower, and 0 where it trails off in wisps.
fn eroded(body: Shape, point: vec3f, firmness: f32, detail: f32) -> Shape {
  let relief = DETAIL_RELIEF * layer.erosion;
  if (detail <= 0.0 || body.depth < -0.4 * relief || body.depth > 0.5 * relief + body.rim) {
    return body;
  }
  var bulge = 0.0;
  var amplitude = 1.0;
  var coordinates = point / DETAIL_METERS;
  for (var level = 0.0; level < detail; level += 1.0) {
    let fine = textureSampleLevel(detailNoise, repeatSampler, coordinates, 0.0);
    bulge += min(detail - level, 1.0) * amplitude * (mix(fine.g, fine.r, firmness * (1.0 - 0.3 * level)) - 0.5);
    amplitude *= 0.45;
    coordinates = coordinates.zyx * GRAIN + 0.3 * fine.g;
  }
  return Shape(body.depth + relief * bulge, body.rim, body.bulge + 0.5 * bulge * layer.erosion, min(body.stride, -0.3 * (body.depth + relief * bulge)));
}

// `detail` is how many levels of detail to add, and fades each in turn.
fn layerShapeAt(point: vec3f, region: Region, detail: f32) -> Shape {
  let thickness = layer.top - layer.base;
  let column = columnAt(point.xz, region);
  let field = column.field;
  let maturity = column.maturity;
  let unevenness = layer.variation * min(thickness, 2500.0 + 2500.0 * layer.towering);
  let overBase = point.y - layer.base - unevenness * mix(0.1, 0.04, layer.heaped) * saturate(0.5 + 0.2 * field.a);
  let underTop = layer.top - point.y - unevenness * (0.3 - 0.2 * layer.towering) * saturate(0.4 + 0.17 * field.b - 0.1 * field.r);
  let height = saturate(overBase / thickness);
  let inside = layer.fieldMeters * (column.excess + RIM_LOSS * layer.heaped);
  let side = inside - thickness * narrowing(height, maturity) * layer.variation;

  // A neighboring cell may spread a thin anvil over this place, which a full stride would leap.
  let longestStride = ANVIL_STRIDE_METERS / max(layer.towering * smoothstep(0.25, 0.7, height), 1e-3);

  // Most of the sky is too far from any cloud for noise to matter.
  let reach = 0.36 * (BILLOW_RELIEF + TOWER_RELIEF * layer.towering);
  if (side < -reach - 100.0) {
    return Shape(side + reach, 100.0, 0.0, min(-0.7 * (side + reach), longestStride));
  }
  let rising = point - vec3f(0.0, layer.drift.y, 0.0);
  let body = textureSampleLevel(billowNoise, repeatSampler, rising / BILLOW_METERS, 0.0);
  let aloft = smoothstep(0.0, 420.0, overBase);
  var relief = BILLOW_RELIEF * (mix(body.g, body.r, saturate(2.0 * layer.heaped)) - 0.5);
  var ice = 0.0;
  if (layer.towering > 0.0) {
    relief += TOWER_RELIEF * layer.towering * (textureSampleLevel(billowNoise, repeatSampler, rising / TOWER_METERS, 0.0).r - 0.5);
    // An anvil is ice, which spreads smoothly.
    ice = maturity * smoothstep(0.55, 0.75, height);
    relief *= 1.0 - 0.85 * ice;
  }
  let carved = (relief - reach) / (2.0 * reach);
  let top = underTop + unevenness * mix(0.3, 0.5, layer.heaped) * (1.0 - 0.6 * maturity) * carved;
  // Cumulus condenses at one level, so its base is flat, while sheets and storms hang in lumps.
  let base = overBase + unevenness * (mix(0.2, 0.04, layer.heaped) + 0.16 * layer.towering) * carved;
  // With no variation, the layer's own bounds are the cloud's, and it is at full density right up to them.
  let bounds = min(top, mix(1.3, 3.5, layer.heaped * (1.0 - layer.towering)) * base - 40.0 * layer.erosion) + 600.0 * squared(squared(1.0 - layer.variation));
  let billowed = side + relief * mix(0.55, 1.0, aloft);
  // Noise makes a depth more than the true distance.
  let stride = min(-0.5 * min(billowed, max(bounds, min(top, base))), longestStride);

  // Scraps far from a cloud's core are evaporating, and so are thin and torn.
  let firmness = layer.heaped * aloft * smoothstep(-230.0, 60.0, side + 0.3 * inside - 60.0 * field.a) * (1.0 - ice);
  let rim = mix(14.0, mix(200.0, 150.0, layer.heaped) + 300.0 * ice, squared(1.0 - firmness));
  let torn = rising + (1.0 - 0.8 * firmness) * 330.0 * (body.bab - 0.5) * vec3f(1.0, 0.3, -1.0);
  return eroded(Shape(min(billowed, bounds), rim, 0.5 * relief / reach, stride), torn, firmness, detail);
}

// The mean density between two samples, with the depth taken as linear between them.
fn meanDensity(start: Shape, end: Shape) -> f32 {
  let depths = vec2f(start.depth, end.depth) / select(start.rim, end.rim, end.depth > start.depth);
  let ramp = saturate(depths);
  let integrals = 0.5 * ramp * ramp + max(depths - 1.0, vec2f(0.0));
  let change = depths.y - depths.x;
  return select(saturate((integrals.y - integrals.x) / change), ramp.x, abs(change) < 0.01);
}

// The part of a ray that lies between the layer's base and its top, from a place at this altitude and `mu`.
fn layerSpan(altitude: f32, mu: f32) -> vec2f {
  return spanBetween(welkin.planetRadius, altitude, mu, layer.base, layer.top);
}
