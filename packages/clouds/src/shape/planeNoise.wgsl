// Noises on a plane.

#import "./lattice.wgsl"
#import { SHAPE_CONSTANTS } from "./constants.ts"

fn gradientNoise2(point: vec2f, cells: vec2f, salt: u32) -> f32 {
  let key = salted(salt);
  let cell = vec2i(floor(point * cells));
  var sum = 0.0;
  for (var i = 0; i < 4; i++) {
    let corner = cell + vec2i(i & 1, i >> 1u);
    let offset = point * cells - vec2f(corner);
    let weights = perlinWeights(offset.xyxy);
    sum += weights.x * weights.y * dot(latticePoint(vec3i(corner, 0), vec3i(cells.xyx), key) - 0.5, vec3f(offset, PLANE_OFFSET));
  }
  return PERLIN_GAIN * sum;
}

// A cone's height, with its tip rounded, at an offset from its axis.
fn moundHeight(stature: f32, offset: vec2f) -> f32 {
  return 0.45 * stature - length(vec3f(offset, 0.2));
}

// Gives the highest of many mounds a mean of about 0 and a standard deviation of about 1.
fn standardMound(height: f32) -> f32 {
  return (height + 0.24) / 0.19;
}

// Cones of uneven height.
fn mounds(point: vec2f, cells: f32, salt: u32) -> f32 {
  let key = salted(salt);
  var highest = -2.0;
  for (var y = -2; y <= 2; y++) {
    for (var x = -2; x <= 2; x++) {
      let cell = vec2i(floor(point * cells)) + vec2i(x, y);
      let random = latticePoint(vec3i(cell, 0), vec3i(i32(cells)), key);
      highest = max(highest, moundHeight(random.z, vec2f(cell) + random.xy - point * cells));
    }
  }
  return standardMound(highest);
}
