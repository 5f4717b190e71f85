// The fog volumes in a froxel, and their shade.

#import "../froxel.wgsl"
#import "./shapes.wgsl"
#import { VOLUME_LIMITS, volumeStruct } from "./volumeStruct.ts"

var<uniform> volumes: array<FogVolume, VOLUME_SLOTS>;

// One bit for each volume that touches the cluster, and for each that may shade it.
var<workgroup> touchingVolumes: array<atomic<u32>, VOLUME_SLOTS / 32>;
var<workgroup> shadingVolumes: array<atomic<u32>, VOLUME_SLOTS / 32>;

// Fog near the ground moves at about this fraction of the wind aloft.
const GROUND_WIND = 0.25;

// What a froxel holds, summed along its length.
struct Medium {
  opticalDepth: f32,
  scattering: vec3f,
  // The part of the scattering that also gives the key light's higher orders.
  multipleScattering: vec3f,
  emitted: vec3f,
  // The distance of its center of mass.
  center: f32,
}

fn listVolume(index: u32, isTouching: bool, isShading: bool) {
  if (index < u32(grid.volumeCount)) {
    atomicOr(&touchingVolumes[index / 32u], u32(isTouching) << (index % 32u));
    atomicOr(&shadingVolumes[index / 32u], u32(isShading) << (index % 32u));
  }
}

// Each of a workgroup's 64 threads tests one volume.
fn findVolumes(cluster: Cluster, thread: u32) {
  listVolume(thread, touches(cluster, volumes[thread].bounds), shades(cluster, volumes[thread].bounds));
}

// A factor on the density, with a mean of 1. It fades to that where a sample stands for more than a patch.
fn patchiness(volume: FogVolume, offset: vec3f, sampleMeters: f32) -> f32 {
  let amount = volume.noise * (1.0 - smoothstep(1.0, 3.0, sampleMeters / volume.noiseMeters));
  if (amount <= 0.0) {
    return 1.0;
  }
  let drift = GROUND_WIND * vec3f(grid.drift.x, 0.0, grid.drift.y);
  let point = (welkin.eye + offset - drift) * vec3f(1.0, 1.6, 1.0) / volume.noiseMeters;
  let noise = 0.65 * valueNoise(point) + 0.35 * valueNoise(2.7 * point.zyx + 0.5);
  return mix(1.0, 2.0 * smoothstep(0.3, 0.7, noise), amount);
}

// The meters of full density that a ray meets between two distances, and their middle. Exact for a uniform volume.
fn pathThrough(volume: FogVolume, start: vec3f, direction: vec3f, limits: vec2f, samples: f32) -> vec2f {
  let origin = (volume.localFromSky * vec4f(start, 1.0)).xyz;
  let local = (volume.localFromSky * vec4f(direction, 0.0)).xyz;
  let span = clamp(shapeSpan(volume.shape, origin, local), limits.xx, limits.yy);
  let size = max(span.y - span.x, 0.0);
  if (size == 0.0 || volume.edgeFade + volume.thinning + volume.noise == 0.0) {
    return vec2f(size, span.x + 0.5 * size);
  }
  var sum = 0.0;
  for (var i = 0.5; i < samples; i += 1.0) {
    let along = span.x + size * i / samples;
    let point = origin + local * along;
    let fade = shapeFade(volume.shape, point, max(volume.edgeFade, 1e-4)) * exp(-volume.thinning * (point.y + 0.5));
    sum += fade * patchiness(volume, start + direction * along, size / samples);
  }
  return vec2f(size * sum / samples, span.x + 0.5 * size);
}

fn withVolumes(haze: Medium, froxel: Froxel) -> Medium {
  var medium = haze;
  var moment = haze.opticalDepth * haze.center;
  // What negative volumes take away: an optical depth, and the meters that they take it from.
  var cleared = vec2f(0.0);
  for (var word = 0u; word * 32u < u32(grid.volumeCount); word++) {
    for (var bits = atomicLoad(&touchingVolumes[word]); bits != 0u; bits &= bits - 1u) {
      let volume = volumes[word * 32u + firstTrailingBit(bits)];
      let samples = clamp(ceil(16.0 * (froxel.far - froxel.near) / volume.bounds.w), 1.0, 8.0);
      let path = pathThrough(volume, vec3f(0.0), froxel.direction, vec2f(froxel.near, froxel.far), samples);
      let opticalDepth = max(volume.extinction, 0.0) * path.x;
      medium.opticalDepth += opticalDepth;
      medium.scattering += opticalDepth * volume.albedo;
      medium.multipleScattering += opticalDepth * volume.albedo * volume.albedo * volume.multipleScattering;
      medium.emitted += path.x * volume.emission;
      moment += opticalDepth * path.y;
      cleared += select(vec2f(0.0), path.x * vec2f(-volume.extinction, 1.0), volume.extinction < 0.0);
    }
  }
  if (medium.opticalDepth <= 0.0) {
    return medium;
  }
  let left = 1.0 - saturate(min(cleared.x / medium.opticalDepth, cleared.y / (froxel.far - froxel.near)));
  return Medium(medium.opticalDepth * left, medium.scattering * left, medium.multipleScattering * left, medium.emitted, moment / medium.opticalDepth);
}

fn volumesOpticalDepthToKey(offset: vec3f) -> f32 {
  var opticalDepth = 0.0;
  for (var word = 0u; word * 32u < u32(grid.volumeCount); word++) {
    for (var bits = atomicLoad(&shadingVolumes[word]); bits != 0u; bits &= bits - 1u) {
      var volume = volumes[word * 32u + firstTrailingBit(bits)];
      volume.noise = 0.0;
      opticalDepth += volume.extinction * pathThrough(volume, offset, welkin.keyDirection, vec2f(0.0, FAR_AWAY), 6.0).x;
    }
  }
  return max(opticalDepth, 0.0);
}

// The radiance of the key light's higher orders at this optical depth. It is what the beam has lost, spread over a
// hemisphere and thinning as in the two-stream solution.
fn multipleScatteringAt(opticalDepth: f32) -> f32 {
  return (1.0 - exp(-opticalDepth)) / (1.0 + 0.75 * (1.0 - welkin.fog.anisotropy) * opticalDepth) / (1.5 * PI);
}
