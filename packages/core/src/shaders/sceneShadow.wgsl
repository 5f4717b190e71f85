// The shadows that the scene's geometry casts in the key light.

#import { sceneShadowsStruct } from "../frame/sceneShadows.ts"

var<uniform> sceneShadows: SceneShadows;
var sceneShadowMap: texture_depth_2d_array;
var shadowSampler: sampler_comparison;

fn keyPastGeometry(offset: vec3f) -> f32 {
  let count = i32(sceneShadows.count);
  for (var index = 0; index < count; index++) {
    let clip = (sceneShadows.cascades[index] * vec4f(offset, 1.0)).xyz;
    if (all(abs(clip.xy) < vec2f(1.0))) {
      // Kept off both ends of the range, so that a point beyond the casters still loses to them and beats the clear.
      let depth = clamp(clip.z, 1e-4, 1.0 - 1e-4);
      let isNearer = textureSampleCompareLevel(sceneShadowMap, shadowSampler, 0.5 * clip.xy + 0.5, index, depth);
      return mix(isNearer, 1.0 - isNearer, sceneShadows.reverseDepth);
    }
  }
  return 1.0;
}
