// The voxel clouds' uniforms, and a ray in one's cube.

#import { voxelShader } from "@welkin/weather"
#import "../shape/deck.wgsl"
#import { volumeStruct } from "./volumeStruct.ts"
#import { VOLUME_LIMITS } from "./volumeStruct.ts"

var<uniform> volumes: array<CloudVolume, MOST_VOLUMES>;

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

fn gridOf(volume: CloudVolume) -> VoxelGrid {
  return VoxelGrid(volume.size, volume.firstSlice, 1.0 / vec3f(textureDimensions(voxels)));
}

// Whether its grid holds a signed distance, and not a density.
fn isForm(volume: CloudVolume) -> bool {
  return volume.room > 0.0;
}
