// The correction for the texels between each four fresh rays.
//
// Clamping the history to the rays, which lie a block apart, would erase all finer detail. Instead a texel takes the
// minmod of their four residuals: that follows the light and clears ghosts, and leaves detail alone.

#import { reprojectionStruct } from "./reprojection.ts"

var<uniform> reprojection: Reprojection;
var residuals: texture_2d<f32>;
var limitedOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let last = textureDimensions(residuals) - 1u;
  if (any(id.xy > last)) {
    return;
  }
  let next = min(id.xy + 1u, last);
  let upper = array(textureLoad(residuals, id.xy, 0), textureLoad(residuals, vec2u(next.x, id.y), 0));
  let lower = array(textureLoad(residuals, vec2u(id.x, next.y), 0), textureLoad(residuals, next, 0));
  let least = min(min(upper[0], upper[1]), min(lower[0], lower[1]));
  let most = max(max(upper[0], upper[1]), max(lower[0], lower[1]));
  // The smallest of the four if they have one sign, and otherwise none.
  textureStore(limitedOut, id.xy, reprojection.minmodGain * clamp(vec4f(0.0), least, most));
}
