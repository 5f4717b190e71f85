// How far the history goes wrong between one ray of a texel and the next, in ways that no reprojection by one distance
// follows. The numbers are tuned on the moves of `npm run measure:motion`.

#import "./history.wgsl"
#import "./neighbors.wgsl"

var inverseDistances: texture_2d<f32>;

// How fast a cloud's surface moves against the wind that carries it.
const GROWTH_METERS_PER_SECOND = 1.7;
// How deep the eye sees into a cloud. The front and the back of that slide over each other as the eye moves.
const SEEN_DEPTH_METERS = 100.0;
// In blocks: the drift in a round of the interleave that counts as none, and how much more makes a staleness of a half.
const HARMLESS_DRIFT = 0.03;
const HALF_STALE_DRIFT = 1.2;
// A ghost is this much more transmittance in a ray than in the history, where the rays around have under this opacity.
const GHOST_RESIDUALS = vec2f(0.0, 0.08);
const GHOST_OPACITY = 0.5;
// The cloud that left it has no distance any more, so it counts in full once the eye moves this far in a frame.
const GHOST_MOTION_METERS = 8.0;

// Of the inverse distance of the cloud around a ray, per meter.
struct Nearness {
  mean: f32,
  // It is weighted by the opacity, since a faint veil leaves a faint trail.
  deviation: f32,
  opacity: f32,
}

fn nearnessAround(ray: vec2i) -> Nearness {
  // The opacity, and that times the first two moments, per km.
  var sums = vec3f(0.0);
  for (var i = 0; i < NEIGHBORS; i++) {
    let neighbor = neighborOf(ray, i, BINOMIAL_SIDE);
    let stored = textureLoad(inverseDistances, neighbor.ray, 0);
    sums += neighbor.weight * vec3f(stored.y, stored.x, stored.x * stored.x / max(stored.y, 1e-4));
  }
  let mean = sums.y / max(sums.x, 1e-4);
  return Nearness(0.001 * mean, 0.001 * sqrt(max(sums.z - sums.y * mean, 0.0)), sums.x);
}

// The radians in a frame by which the eye's motion slides clouds over each other.
fn parallaxOf(nearness: Nearness, direction: vec3f) -> f32 {
  let ofOcclusion = length(cross(direction, reprojection.motion)) * nearness.deviation;
  let ofDepth = length(reprojection.motion) * SEEN_DEPTH_METERS * nearness.mean * nearness.mean;
  return ofOcclusion + ofDepth;
}

// From 0 where the history holds to 1 where it is of no use, for a drift of these radians in a frame.
fn driftStaleness(radians: f32) -> f32 {
  let roundFrames = interleave.block * interleave.block;
  let drift = max(roundFrames * radians / blockRadians() - HARMLESS_DRIFT, 0.0);
  return drift / (drift + HALF_STALE_DRIFT);
}

fn stalenessOf(nearness: Nearness, parallax: f32) -> f32 {
  let ofGrowth = GROWTH_METERS_PER_SECOND * reprojection.seconds * nearness.mean;
  return max(driftStaleness(parallax + ofGrowth), reprojection.leastStaleness);
}

// The staleness where the cloud has gone, as when the eye leaves it behind.
fn ghostStaleness(nearness: Nearness, residual: vec4f) -> f32 {
  let clearness = saturate(1.0 - nearness.opacity / GHOST_OPACITY);
  return clearness * smoothstep(GHOST_RESIDUALS.x, GHOST_RESIDUALS.y, residual.a) * saturate(length(reprojection.motion) / GHOST_MOTION_METERS);
}
