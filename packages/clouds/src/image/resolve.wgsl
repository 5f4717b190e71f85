// The temporal resolve: reprojects the last frame's cloud image, and blends the fresh rays into it.

#import "../trace/upsample.wgsl"
#import "./history.wgsl"

var residuals: texture_2d<f32>;
var limited: texture_2d<f32>;
var inverseDistances: texture_2d<f32>;
var imageOut: texture_storage_2d<rgba16float, write>;

// The ratio by which the limited residual may carry a texel past the fresh rays.
const OVERSHOOT = 1.2;
// A residual of this fraction of the radiance is taken as a true change, and not as noise.
const SIGNIFICANT_RESIDUAL = 0.05;
// A volume has no one distance to reproject by. Its history is rejected as a frame's motion, over its distance, grows through this range.
const LOST_PARALLAX = vec2f(0.02, 0.25);
// With little history to average the rays' jitter over, they are smoothed instead, this many times as soon.
const LOST_BLUR = 4.0;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let texel = vec2f(id.xy);
  if (any(texel >= interleave.size)) {
    return;
  }
  let among = amongRays(texel);
  if (interleave.hasHistory == 0.0) {
    textureStore(imageOut, id.xy, roundedToHalf(freshRays(among, interleave.blur)));
    return;
  }
  let raysUv = (among + 0.5) / interleave.rays;
  let inverseDistance = textureSampleLevel(inverseDistances, linearSampler, raysUv, 0.0);
  let previous = texelPreviousUv(texel, inverseDistance);

  var color = readHistory(previous);
  let lost = smoothstep(LOST_PARALLAX.x, LOST_PARALLAX.y, length(reprojection.motion) * 0.001 * inverseDistance.x);
  let weight = select(1.0, max(freshWeight(texel), lost), isOnScreen(previous));
  // Where the four rays around met nothing, there is only something to correct if the history has cloud.
  if (inverseDistance.y > 0.0 || color.a < 1.0 || weight > 0.0) {
    let fresh = freshRays(among, max(interleave.blur, saturate(LOST_BLUR * lost)));
    let residual = textureSampleLevel(limited, linearSampler, (floor(among) + 0.5) / interleave.rays, 0.0);
    // When four rays all lose a sunlit rim, their residual can exceed the whole radiance of a dim texel between them.
    color = clamp(color + residual, min(color, fresh / OVERSHOOT), max(color, fresh * OVERSHOOT));
    var antiLag = reprojection.antiLag;
    if (antiLag > 0.0) {
      let ofLight = saturate(abs(residual.r) / (SIGNIFICANT_RESIDUAL * fresh.r + 1e-7));
      let ofOutline = smoothstep(0.15, 0.6, abs(textureSampleLevel(residuals, linearSampler, raysUv, 0.0).a));
      antiLag *= ofLight + ofOutline;
    }
    color = mix(color, fresh, max(weight, antiLag));
  }
  textureStore(imageOut, id.xy, roundedToHalf(clampCloud(color)));
}
