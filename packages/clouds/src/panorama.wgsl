// The clouds all around the eye, for the environment light, mirrors and the lowest quality.

#import "./jitter.wgsl"
#import "./trace.wgsl"
#import { interleaveStruct } from "./interleave.ts"

var<uniform> interleave: Interleave;
var panoramaOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let texel = vec2f(id.xy) * interleave.block + interleave.offset;
  let coordinates = texel / (interleave.size - 1.0);
  let ray = skyRay(panoramaDirection(coordinates));
  var color = clamp(traceClouds(ray, interleave.steps, jitterOf(texel, interleave.jitterIndex)).color, vec4f(0.0), vec4f(LARGEST_HALF));
  if (interleave.weight < 1.0) {
    color = mix(readTable(welkin.clouds.panorama, coordinates), color, interleave.weight);
  }
  textureStore(panoramaOut, vec2u(texel), color);
}
