// The temporal resolve: reprojects the last frame's cloud image, corrects it by the residuals, and blends the fresh rays
// into it. The numbers are tuned on the moves of `npm run measure:motion`.

#import "../trace/upsample.wgsl"
#import "./history.wgsl"
#import "./resample.wgsl"

// As `residuals.wgsl` and `minmod.wgsl` describe them.
var denoised: texture_2d<f32>;
var residuals: texture_2d<f32>;
var staleness: texture_2d<f32>;
var limited: texture_2d<f32>;
var inverseDistances: texture_2d<f32>;
var imageOut: texture_storage_2d<rgba16float, write>;

// How far the residuals may carry a texel past the fresh rays, compressed.
const OVERSHOOT = 0.25;
// A splat's variance: in square texels at a staleness of 0, and in square blocks at 1.
const LEAST_SPLAT_VARIANCE = 0.24;
const MOST_SPLAT_VARIANCE = 0.19;
// A staleness of 1 leaves the history this many times less weight against a splat.
const STALE_DISCOUNT = 8.0;
// With no history left under the splats, an edge would jump with the rays' place in their blocks.
const MOST_SPLATTED = 0.7;
// The most of a stale history that gives way to the upsampled rays in a frame, and the residual from which it does.
const MOST_REJECTED = 0.7;
const SIGNIFICANT_RESIDUAL = 0.15;
// What is left of a passing cloud would show against clear sky as a trail. So all of the history gives way as the staleness
// from parallax grows through this range, and the rays' transmittance from this to 1.
const DISOCCLUDED_STALENESS = vec2f(0.15, 0.4);
const DISOCCLUDED_TRANSMITTANCE = 0.6;
// A volume has no one distance to reproject by. Its history is rejected as a frame's motion, over its distance, grows through this range.
const LOST_PARALLAX = vec2f(0.02, 0.25);
// With little history to average the rays' jitter over, they are smoothed instead, this many times as soon.
const LOST_BLUR = 4.0;

// Blends toward the history plus the residuals of the four rays around, each under a Gaussian. That is separable, so one
// bilinear read sums them. Unlike a blend of the rays themselves, it keeps the detail that lies between them.
fn splatted(color: vec4f, history: vec4f, among: vec2f, stale: f32) -> vec4f {
  let f = fract(among);
  let falloff = -0.5 / mix(LEAST_SPLAT_VARIANCE / (interleave.block * interleave.block), MOST_SPLAT_VARIANCE, stale);
  let after = exp(falloff * (1.0 - f) * (1.0 - f));
  let both = exp(falloff * f * f) + after;
  let weight = 1.0 - (1.0 - interleave.weight) / mix(1.0, STALE_DISCOUNT, stale);
  return mix(color, history + readAmong(residuals, floor(among) + after / both), min(weight * both.x * both.y, MOST_SPLATTED));
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let texel = vec2f(id.xy);
  if (any(texel >= interleave.size)) {
    return;
  }
  let among = amongRays(texel);
  let inverseDistance = readAmong(inverseDistances, among);
  let previous = texelPreviousUv(directionAtTexel(texel), inverseDistance);
  if (interleave.hasHistory == 0.0 || !isOnScreen(previous)) {
    textureStore(imageOut, id.xy, roundedToHalf(freshRays(among, interleave.blur)));
    return;
  }
  let history = readHistory(previous);
  var weight = freshWeight(texel);
  var color = history;
  // Where the four rays around met nothing, there is only something to correct if the history has cloud.
  if (inverseDistance.y > 0.0 || history.a < 1.0) {
    let fresh = readAmong(denoised, among);
    color += readAmong(limited, floor(among));
    let around = readAmong(staleness, among);
    if (around.x > 0.0) {
      let rejected = MOST_REJECTED * around.x * around.x * (1.0 - exp(-around.y / SIGNIFICANT_RESIDUAL));
      let disoccluded = smoothstep(DISOCCLUDED_STALENESS.x, DISOCCLUDED_STALENESS.y, around.z) * smoothstep(DISOCCLUDED_TRANSMITTANCE, 1.0, fresh.a);
      color = mix(splatted(color, history, among, around.x), fresh, max(rejected, disoccluded));
      // Light that is left with no cloud to hold it would stay as a speck.
      color = select(color, vec4f(0.0, 0.0, 0.0, 1.0), color.a >= 1.0);
      // A ray's own texel has had it in the splat.
      weight *= interleave.isCoarse;
    }
    // When a ray loses a sunlit rim, its residual can exceed the whole radiance of a dim texel beside it.
    color = clamp(color, min(history, fresh - OVERSHOOT), max(history, fresh + OVERSHOOT));
  }

  let lost = smoothstep(LOST_PARALLAX.x, LOST_PARALLAX.y, length(reprojection.motion) * 0.001 * inverseDistance.x);
  weight = max(weight, lost);
  if (weight > 0.0) {
    color = mix(color, compressed(freshRays(among, max(interleave.blur, saturate(LOST_BLUR * lost)))), weight);
  }
  textureStore(imageOut, id.xy, roundedToHalf(clampCloud(expanded(color))));
}
