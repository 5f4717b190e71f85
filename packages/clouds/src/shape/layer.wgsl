// The shape of the weather's cloud layer, as a depth: roughly the meters inside the nearest cloud, negative outside.
// A march strides by it through clear air, and finds a cloud's surface between two samples.

#import { frameShader } from "@welkin/core"
#import { layerStruct } from "./layerStruct.ts"
#import { PERIODS } from "./sizes.ts"

var<uniform> layer: CloudLayer;
var fieldNoise: texture_2d<f32>;
var billowNoise: texture_3d<f32>;
var detailNoise: texture_3d<f32>;
var repeatSampler: sampler;

// How far each noise moves the surface, from its lowest value to its highest. Tuned by eye, like the profile below.
const TOWER_RELIEF = 2200.0;
const BILLOW_RELIEF = 760.0;
const DETAIL_RELIEF = 170.0;
// The weather holds exactly around the origin, and varies more and more out to this distance.
const VARIED_METERS = 250000.0;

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
}

fn regionAt(offset: vec3f) -> Region {
  let fromOrigin = welkin.eye.xz + offset.xz;
  let wide = textureSampleLevel(fieldNoise, repeatSampler, (fromOrigin - layer.drift.xz) / REGION_METERS, 0.0);
  let variety = layer.variation * smoothstep(0.15 * VARIED_METERS, VARIED_METERS, length(fromOrigin));
  return Region(5000.0 * wide.gb, layer.threshold + variety * (0.75 * wide.b + 0.45 * wide.a + 0.3 * wide.g));
}

// How far a heaped cloud's side has drawn in at this share of the layer's height, as a share of that height.
fn narrowing(height: f32) -> f32 {
  let dome = height * (0.2 + 0.42 * height);
  let anvil = 0.22 * height - 0.42 * smoothstep(0.62, 0.9, height);
  return mix(dome, anvil, layer.towering) * mix(0.3, 1.0, layer.heaped);
}

// `detail` fades the finest noise, which is replaced by its mean.
fn layerDepthAt(point: vec3f, region: Region, detail: f32) -> f32 {
  let thickness = layer.top - layer.base;
  let field = textureSampleLevel(fieldNoise, repeatSampler, (point.xz + region.warp) / FIELD_METERS, 0.0);
  let unevenness = layer.variation * min(thickness, 2500.0);
  let overBase = point.y - layer.base - unevenness * mix(0.09, 0.035, layer.heaped) * saturate(0.5 + 0.2 * field.a);
  let underTop = layer.top - point.y - unevenness * 0.35 * saturate(0.4 + 0.2 * field.b);
  let height = saturate(overBase / thickness);
  let excess = dot(field.rg, layer.fieldMix) - region.threshold;
  var side = layer.fieldMeters * excess - thickness * narrowing(height) * layer.variation - 110.0;

  // Most of the sky is too far from any cloud for noise to matter.
  let reach = 0.36 * (BILLOW_RELIEF + TOWER_RELIEF * layer.towering);
  if (side < -reach - 40.0) {
    return side + reach;
  }
  let rising = point - vec3f(0.0, layer.drift.y, 0.0);
  let body = textureSampleLevel(billowNoise, repeatSampler, rising / BILLOW_METERS, 0.0);
  var relief = BILLOW_RELIEF * (mix(body.g, body.r, saturate(2.0 * layer.heaped)) - 0.5);
  if (layer.towering > 0.0) {
    let tower = textureSampleLevel(billowNoise, repeatSampler, rising / TOWER_METERS, 0.0).r;
    relief += TOWER_RELIEF * layer.towering * (tower - 0.5);
    // An anvil is ice, which spreads smoothly.
    relief *= 1.0 - 0.6 * layer.towering * smoothstep(0.65, 0.85, height);
  }
  side += relief;
  let carved = (relief - reach) / (2.0 * reach);
  let top = underTop + unevenness * 0.5 * carved;
  // Cumulus condenses at one level, so its base is flat, while a sheet hangs in lumps.
  let base = overBase + unevenness * mix(0.3, 0.05, layer.heaped) * carved;
  // With no variation, the layer's own bounds are the cloud's, and it is at full density right up to them.
  let depth = min(side, min(top, 2.0 * base) + 400.0 * pow(1.0 - layer.variation, 4.0));

  let rim = DETAIL_RELIEF * layer.erosion;
  if (detail <= 0.0 || abs(depth - 0.5 * rim) > 1.2 * rim) {
    return depth - 0.2 * rim;
  }
  let firmness = layer.heaped * smoothstep(0.0, 450.0, overBase);
  let torn = rising + (1.0 - 0.75 * firmness) * 260.0 * (body.bab - 0.5) * vec3f(1.0, 0.3, -1.0);
  let fine = textureSampleLevel(detailNoise, repeatSampler, torn / DETAIL_METERS, 0.0);
  return depth + rim * (detail * (mix(fine.g, fine.r, firmness) - 0.5) - 0.2);
}

// The meters over which density rises from nothing to full. Rising tops are crisp, and bases and sheets are soft.
fn rimWidth(altitude: f32) -> f32 {
  return mix(110.0, 22.0, layer.heaped * smoothstep(0.0, 500.0, altitude - layer.base));
}

// The mean density between two samples, with the depth taken as linear between them and measured in rim widths.
fn meanDensity(depths: vec2f) -> f32 {
  let ramp = saturate(depths);
  let integrals = 0.5 * ramp * ramp + max(depths - 1.0, vec2f(0.0));
  let change = depths.y - depths.x;
  return select(saturate((integrals.y - integrals.x) / change), ramp.x, abs(change) < 0.01);
}

// The part of a ray that lies between the layer's base and its top, from a place at this altitude and `mu`.
fn layerSpan(altitude: f32, mu: f32) -> vec2f {
  return spanBetween(welkin.planetRadius, altitude, mu, layer.base, layer.top);
}
