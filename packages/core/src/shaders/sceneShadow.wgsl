// The shadows that the scene's geometry casts in the key light.

#import { sceneShadowsStruct } from "../frame/sceneShadows.ts"

var<uniform> welkinShadows: SceneShadows;
var welkinShadowMap: texture_depth_2d_array;
var welkinShadowSampler: sampler_comparison;

// For kernels of the late stages.
fn geometryShadow(offset: vec3f) -> f32 {
  let aside = cross(offset, welkinShadows.axis);
  let count = select(0, i32(welkinShadows.count), dot(aside, aside) < welkinShadows.reach * welkinShadows.reach);
  for (var index = 0; index < count; index++) {
    let clip = (welkinShadows.cascades[index] * vec4f(offset, 1.0)).xyz;
    if (all(abs(clip.xy) < vec2f(1.0))) {
      // Kept off both ends of the range, so that a point beyond the casters still loses to them and beats the clear.
      let z = clamp(clip.z, 1e-4, 1.0 - 1e-4);
      let isNearer = textureSampleCompareLevel(welkinShadowMap, welkinShadowSampler, 0.5 * clip.xy + 0.5, index, z);
      return mix(isNearer, 1.0 - isNearer, welkinShadows.reverseDepth);
    }
  }
  return 1.0;
}
