// How the fresh rays count in the texels between them.

#import { interleaveStruct } from "./interleave.ts"

var<uniform> interleave: Interleave;
var rays: texture_2d<f32>;

// A texel's place among the rays, which lie at whole numbers.
fn amongRays(texel: vec2f) -> vec2f {
  return (texel - interleave.offset) / interleave.block;
}

// Reads a texture that has a texel for each ray.
fn readAmong(values: texture_2d<f32>, among: vec2f) -> vec4f {
  return textureSampleLevel(values, linearSampler, (among + 0.5) / interleave.rays, 0.0);
}

fn readRays(among: vec2f) -> vec4f {
  return readAmong(rays, among);
}

// A cubic B-spline in four taps.
fn blurredRays(among: vec2f) -> vec4f {
  let f = fract(among);
  let last = f * f * f / 6.0;
  let second = 2.0 / 3.0 - f * f + 3.0 * last;
  let ofLow = second + (1.0 - f) * (1.0 - f) * (1.0 - f) / 6.0;
  let low = floor(among) - 1.0 + second / ofLow;
  let high = floor(among) + 1.0 + last / (1.0 - ofLow);
  let upper = mix(readRays(vec2f(high.x, low.y)), readRays(low), ofLow.x);
  let lower = mix(readRays(high), readRays(vec2f(low.x, high.y)), ofLow.x);
  return mix(lower, upper, ofLow.y);
}

// While the rays are few, a bilinear read would show their grid.
fn freshRays(among: vec2f, blur: f32) -> vec4f {
  if (blur > 0.0) {
    return mix(readRays(among), blurredRays(among), blur);
  }
  return readRays(among);
}

fn freshWeight(texel: vec2f) -> f32 {
  if (interleave.isCoarse > 0.0) {
    let cell = vec2u(texel) & vec2u(7u);
    return interleave.weights[cell.y / 2u][2u * (cell.y & 1u) + cell.x / 4u][cell.x & 3u];
  }
  return interleave.weight * f32(all(fract(amongRays(texel)) == vec2f(0.0)));
}
