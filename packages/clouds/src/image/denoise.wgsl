// A stale history cannot average the rays' jitter, whose pattern would comb a near cloud. So there each ray is averaged
// with its neighbors instead, as far as they lie closer together than the cloud's detail. The numbers are tuned by eye.

#import "./compression.wgsl"
#import "./neighbors.wgsl"
#import "./staleness.wgsl"

// The filter sets in, and is whole, as the meters between two rays at the cloud fall to these.
const DENOISED_GAP_METERS = vec2f(25.0, 4.0);
// At an edge the nearer cloud counts: this many deviations from the mean.
const EDGE_DEVIATIONS = 0.5;
// The filter's outer taps at the most. A box, which has a third, would cancel the pattern best, but blurs more.
const DENOISE_SIDE = 0.27;

// The result is compressed.
fn denoisedRay(ray: vec2i, nearness: Nearness, staleness: f32) -> vec4f {
  let raysPerMeter = (nearness.mean + EDGE_DEVIATIONS * nearness.deviation) / blockRadians();
  let range = 1.0 / DENOISED_GAP_METERS;
  let side = DENOISE_SIDE * staleness * saturate((raysPerMeter - range.x) / (range.y - range.x));
  if (side == 0.0) {
    return compressed(textureLoad(rays, ray, 0));
  }
  var sum = vec4f(0.0);
  for (var i = 0; i < NEIGHBORS; i++) {
    let neighbor = neighborOf(ray, i, side);
    sum += neighbor.weight * compressed(textureLoad(rays, neighbor.ray, 0));
  }
  return sum;
}
