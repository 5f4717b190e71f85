// Carries the cloud image over from the last frame and works the fresh rays into it.

#import "./history.wgsl"
#import { interleaveStruct } from "../interleave.ts"

var<uniform> interleave: Interleave;
var rays: texture_2d<f32>;
var changes: texture_2d<f32>;
var limited: texture_2d<f32>;
var nearnesses: texture_2d<f32>;
var imageOut: texture_storage_2d<rgba16float, write>;

// How far past the fresh rays the limited change may carry a texel.
const OVERSHOOT = 1.2;
// A change by this share of the light is no noise.
const CLEAR_CHANGE = 0.05;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let texel = vec2f(id.xy);
  if (any(texel >= interleave.size)) {
    return;
  }
  let amongRays = (texel - interleave.offset) / interleave.block;
  let firstRay = floor(amongRays);
  let raysUv = (amongRays + 0.5) / interleave.rays;
  let nearness = textureSampleLevel(nearnesses, linearSampler, raysUv, 0.0);
  let previous = cloudPreviousUv(directionAtUv((texel + 0.5) / interleave.size), 0.001 * nearness.x / max(nearness.y, 1e-4));

  var color = readHistory(previous);
  let weight = select(1.0, interleave.weight * f32(all(amongRays == firstRay)), isOnScreen(previous));
  // Where the four rays around met nothing, there is only something to correct if the history has cloud.
  if (nearness.y > 0.0 || color.a < 1.0 || weight > 0.0) {
    let fresh = textureSampleLevel(rays, linearSampler, raysUv, 0.0);
    let change = textureSampleLevel(limited, linearSampler, (firstRay + 0.5) / interleave.rays, 0.0);
    // Four rays that lose a sunlit rim agree on more change than a dim texel between them has light.
    color = clamp(color + change, min(color, fresh / OVERSHOOT), max(color, fresh * OVERSHOOT));
    var haste = reprojection.haste;
    if (haste > 0.0) {
      let ofLight = saturate(abs(change.r) / (CLEAR_CHANGE * fresh.r + 1e-7));
      let ofOutline = smoothstep(0.15, 0.6, abs(textureSampleLevel(changes, linearSampler, raysUv, 0.0).a));
      haste *= ofLight + ofOutline;
    }
    color = mix(color, fresh, max(weight, haste));
  }
  textureStore(imageOut, id.xy, asCloud(color));
}
