// Carries the cloud image over from the last frame and works the fresh rays into it.
//
// Clamping to the fresh rays, which lie a block apart, would erase all finer detail. Instead a texel takes the
// change that all four rays around it agree on: that follows the light and clears ghosts, and leaves detail alone.

#import "./history.wgsl"
#import { interleaveStruct } from "../interleave.ts"

var<uniform> interleave: Interleave;
var rays: texture_2d<f32>;
var changes: texture_2d<f32>;
var depths: texture_2d<f32>;
var imageOut: texture_storage_2d<rgba16float, write>;

fn changeAt(ray: vec2f) -> vec4f {
  return textureLoad(changes, vec2u(clamp(ray, vec2f(0.0), vec2f(textureDimensions(changes)) - 1.0)), 0);
}

// The smallest of the four changes if they have one sign, and otherwise none.
fn agreedChange(amongRays: vec2f) -> vec4f {
  let first = floor(amongRays);
  let corners = array(changeAt(first), changeAt(first + vec2f(1.0, 0.0)), changeAt(first + vec2f(0.0, 1.0)), changeAt(first + 1.0));
  let least = min(min(corners[0], corners[1]), min(corners[2], corners[3]));
  let most = max(max(corners[0], corners[1]), max(corners[2], corners[3]));
  return clamp(vec4f(0.0), least, most);
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let texel = vec2f(id.xy);
  if (any(texel >= interleave.size)) {
    return;
  }
  let amongRays = (texel - interleave.offset) / interleave.block;
  let raysUv = (amongRays + 0.5) / vec2f(textureDimensions(rays));
  let depth = textureSampleLevel(depths, welkinAtlasSampler, raysUv, 0.0);
  let previous = cloudPreviousUv(directionAtUv((texel + 0.5) / interleave.size), 0.001 * depth.x / max(depth.y, 1e-4));
  let fresh = textureSampleLevel(rays, welkinAtlasSampler, raysUv, 0.0);

  var color = fresh;
  if (isOnScreen(previous)) {
    let history = readHistory(previous) + reprojection.spread * agreedChange(amongRays);
    color = mix(history, fresh, select(0.0, interleave.weight, all(fract(amongRays) == vec2f(0.0))));
  }
  textureStore(imageOut, id.xy, asCloud(color));
}
