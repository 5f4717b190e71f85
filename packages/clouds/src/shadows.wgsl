// A band of the cloud shadow map. Each texel follows one ray of the key light down through the clouds, in a frame where
// altitude is straight. The ray is measured in meters of altitude.

#import { SIZES } from "./lookup/sizes.ts"
#import "./volumes/volumes.wgsl"
#import { shadowBandStruct } from "./shadows.ts"

var<uniform> band: ShadowBand;
var shadowsOut: texture_storage_2d<rgba16float, write>;

// Samples through the altitudes that the voxel clouds span.
const VOLUME_STEPS = 20.0;

// The part of a step that lies above the bottom of each of the map's four levels, in meters of altitude.
fn aboveLevels(low: f32, high: f32) -> vec4f {
  return max(high - max(band.bottoms, vec4f(low)), vec4f(0.0));
}

// For each level, over the length of the ray for each meter up.
fn deckOpticalDepths(track: Track, detail: f32) -> vec4f {
  let span = spanInPlaces(track, vec2f(deck().lowest, deck().highest));
  let rise = (deck().highest - deck().lowest) / deck().shadowSteps;
  let stepMeters = rise * length(vec3f(track.velocity, 1.0));
  var sums = vec4f(0.0);
  var shape = NO_CLOUD;
  var high = deck().highest;
  var clear = 0.0;
  for (var level = deck().shadowSteps; level >= 0.0 && span.x < span.y; level -= 1.0) {
    let low = deck().lowest + rise * level;
    let place = track.start + track.velocity * low;
    let above = shape;
    // A step needs no sample while it, and the next, lie within the last one's stride.
    clear -= stepMeters;
    if (clear <= 0.0) {
      shape = deckShapeAt(place, low, detail);
      clear = shape.stride - stepMeters;
    }
    sums += meanDensity(above, shape) * aboveLevels(low, high);
    high = low;
  }
  return deck().extinction * sums;
}

fn volumesOpticalDepths(track: Track) -> vec4f {
  let rise = (deck().highest - deck().lowest) / VOLUME_STEPS;
  var sums = vec4f(0.0);
  for (var level = 0.0; level < VOLUME_STEPS; level += 1.0) {
    let middle = deck().lowest + rise * (level + 0.5);
    let place = track.start + track.velocity * middle;
    sums += volumesExtinctionAt(offsetOver(place, middle)) * aboveLevels(middle - 0.5 * rise, middle + 0.5 * rise);
  }
  let altitudes = vec2f(deck().lowest, deck().highest);
  let low = offsetOver(track.start + track.velocity * altitudes.x, altitudes.x);
  let high = offsetOver(track.start + track.velocity * altitudes.y, altitudes.y);
  return sums + formsAbove(band.bottoms, low, high, altitudes, cloudscape.hasDetail);
}

@compute @workgroup_size(32, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let texel = id.xy + vec2u(0u, u32(band.firstRow));
  let side = u32(band.side);
  let width = FINEST_CASCADE_METERS * pow(CASCADE_RATIO, f32(texel.x / side));
  let atBase = band.center - welkin.eye.xz + width * (vec2f(texel % side) / f32(side - 1u) - 0.5);
  let slope = welkin.clouds.shadowSlope;
  let track = Track(atBase - slope * band.bottoms.x, slope);
  findRegions(maskOfHalves(band.regions[min(texel.x / side, CASCADES - 1u)].xy), track, vec2f(welkin.clouds.base, welkin.clouds.top));

  var opticalDepths = vec4f(0.0);
  for (deckIndex = 0; deckIndex < i32(cloudscape.deckCount); deckIndex++) {
    opticalDepths += deckOpticalDepths(track, f32(texel.x < side) * cloudscape.hasDetail);
  }
  if (HAS_VOLUMES && cloudscape.volumeCount > 0.0) {
    opticalDepths += volumesOpticalDepths(track);
  }
  textureStore(shadowsOut, texel, exp(-opticalDepths * length(vec3f(slope, 1.0))));
}
