// The voxel clouds. The erosion's numbers are tuned by eye.

#import "../shape/layer.wgsl"
#import { volumeStruct } from "./volumeStruct.ts"
#import { VOLUME_LIMITS } from "./volumeStruct.ts"

var<uniform> volumes: array<CloudVolume, MOST_VOLUMES>;
var voxels: texture_3d<f32>;

// Their code would otherwise lie in the march's innermost loops, and hold registers there, in skies that have none.
override HAS_VOLUMES = false;

// A ray in a volume's own space, still measured in meters.
struct VolumeRay {
  origin: vec3f,
  direction: vec3f,
  span: vec2f,
}

fn volumeRay(volume: CloudVolume, offset: vec3f, direction: vec3f) -> VolumeRay {
  let origin = (volume.localFromWorld * vec4f(welkin.eye + offset, 1.0)).xyz;
  let local = (volume.localFromWorld * vec4f(direction, 0.0)).xyz;
  return VolumeRay(origin, local, max(boxSpan(origin, local), vec2f(0.0)));
}

fn readVoxel(volume: CloudVolume, local: vec3f) -> vec2f {
  let voxel = clamp((local + 0.5) * volume.size, vec3f(0.5), volume.size - 0.5) + vec3f(0.0, 0.0, volume.firstSlice);
  return textureSampleLevel(voxels, linearSampler, voxel / vec3f(textureDimensions(voxels)), 0.0).rg;
}

// The extinction at a point inside the cube, and the meters around it that are surely empty.
fn readVolume(volume: CloudVolume, local: vec3f) -> vec2f {
  let stored = readVoxel(volume, local);
  var density = stored.r;
  if (volume.erosion > 0.0 && density > 0.0) {
    // The noise is fixed to the cube. It brings in density from further out, which carves even a solid grid.
    let fine = textureSampleLevel(detailNoise, repeatSampler, 1.7 * local, 0.0);
    let hollow = volume.erosion * saturate(1.5 - 1.8 * mix(fine.g, fine.r, saturate(0.8 + 2.0 * local.y)));
    let outer = local + 0.12 * hollow * normalize(local + 1e-6);
    density = min(density, readVoxel(volume, outer).r * f32(all(abs(outer) < vec3f(0.5))));
    density = saturate((density - 0.4 * hollow) / (1.0 - 0.4 * hollow));
  }
  return vec2f(volume.extinction * density, max(255.0 * stored.g - 2.0, 0.0) * volume.voxelMeters);
}

fn volumesExtinctionAt(offset: vec3f) -> f32 {
  if (!HAS_VOLUMES) {
    return 0.0;
  }
  var extinction = 0.0;
  for (var i = 0; i < i32(layer.volumeCount); i++) {
    let local = (volumes[i].localFromWorld * vec4f(welkin.eye + offset, 1.0)).xyz;
    if (all(abs(local) < vec3f(0.5))) {
      extinction += readVolume(volumes[i], local).x;
    }
  }
  return extinction;
}

// The optical depth from a point to where a ray leaves them all, with the samples closest together at the start.
fn volumesOpticalDepthAlong(offset: vec3f, direction: vec3f, samples: f32, jitter: f32) -> f32 {
  if (!HAS_VOLUMES) {
    return 0.0;
  }
  var opticalDepth = 0.0;
  for (var i = 0; i < i32(layer.volumeCount); i++) {
    let ray = volumeRay(volumes[i], offset, direction);
    let size = ray.span.y - ray.span.x;
    for (var j = 0.0; j < samples && size > 0.0; j += 1.0) {
      let along = ray.span.x + size * (j * j + jitter * (2.0 * j + 1.0)) / (samples * samples);
      opticalDepth += readVolume(volumes[i], ray.origin + ray.direction * along).x * size * (2.0 * j + 1.0) / (samples * samples);
    }
  }
  return opticalDepth;
}

struct VolumeStep {
  far: f32,
  extinction: f32,
}

// Shortens a step of the eye's ray to what the volumes allow, and gives their extinction along it. A step ends at
// a cube's face, strides through what is surely empty, and is otherwise `fineness` of the cube.
fn stepThroughVolumes(direction: vec3f, near: f32, far: f32, fineness: f32, dither: f32) -> VolumeStep {
  if (!HAS_VOLUMES) {
    return VolumeStep(far, 0.0);
  }
  var end = far;
  var isEmpty = true;
  for (var i = 0; i < i32(layer.volumeCount); i++) {
    let ray = volumeRay(volumes[i], vec3f(0.0), direction);
    if (ray.span.y <= max(near, ray.span.x)) {
      continue;
    }
    if (near < ray.span.x) {
      end = min(end, ray.span.x);
      continue;
    }
    let clearance = readVolume(volumes[i], ray.origin + ray.direction * near).y;
    let finest = fineness / length(ray.direction);
    end = min(end, min(near + max(clearance, finest * mix(0.7, 1.3, dither)), ray.span.y));
    isEmpty = isEmpty && clearance > 1.3 * finest;
  }
  if (isEmpty) {
    return VolumeStep(end, 0.0);
  }
  return VolumeStep(end, volumesExtinctionAt(direction * 0.5 * (near + end)));
}
