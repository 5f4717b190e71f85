// The 3 × 3 fresh rays around one.

#import "../trace/upsample.wgsl"

const NEIGHBORS = 9;
// The `side` of the filter 1, 2, 1.
const BINOMIAL_SIDE = 0.25;

struct Neighbor {
  ray: vec2i,
  weight: f32,
}

// The weights are those of a separable filter whose two outer taps each have `side`.
fn neighborOf(ray: vec2i, index: i32, side: f32) -> Neighbor {
  let step = vec2i(index % 3, index / 3) - 1;
  let weights = select(vec2f(side), vec2f(1.0 - 2.0 * side), step == vec2i(0));
  return Neighbor(clamp(ray + step, vec2i(0), vec2i(interleave.rays) - 1), weights.x * weights.y);
}

// Between two neighbors.
fn blockRadians() -> f32 {
  return interleave.block * radiansPerRow(interleave.size.y);
}
