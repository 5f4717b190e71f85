// Noises that repeat from 0 to 1, on a lattice of `cells` a side. `salt` tells one from another.

#import { randomShader } from "@welkin/core"
#import { seedStruct } from "./seed.ts"

var<uniform> seed: Seed;

fn salted(salt: u32) -> u32 {
  return hashBits((u32(seed.halves.x) << 16u) | u32(seed.halves.y)) + salt * 0x632be5abu;
}

fn latticePoint(cell: vec3i, cells: vec3i, key: u32) -> vec3f {
  return hashCell(vec3u(select(select(cell, cell - cells, cell >= cells), cell + cells, cell < vec3i(0))), key);
}

// Perlin's noise, scaled to a standard deviation of about 1.
fn gradientNoise3(point: vec3f, cells: vec3f, salt: u32) -> f32 {
  let key = salted(salt);
  let cell = vec3i(floor(point * cells));
  let local = fract(point * cells);
  let blend = local * local * local * (local * (6.0 * local - 15.0) + 10.0);
  var sum = 0.0;
  for (var i = 0u; i < 8u; i++) {
    let corner = vec3i(vec3u(i, i >> 1u, i >> 2u) & vec3u(1u));
    let weights = mix(1.0 - blend, blend, vec3f(corner));
    let slope = latticePoint(cell + corner, vec3i(cells), key) - 0.5;
    sum += weights.x * weights.y * weights.z * dot(slope, local - vec3f(corner));
  }
  return 10.5 * sum;
}

fn gradientNoise2(point: vec2f, cells: vec2f, salt: u32) -> f32 {
  return gradientNoise3(vec3f(point, 0.3), vec3f(cells, 1.0), salt);
}

fn squaredToPoint(cell: vec3i, point: vec3f, cells: f32, key: u32) -> f32 {
  let offset = vec3f(cell) + latticePoint(cell, vec3i(i32(cells)), key) - point * cells;
  return dot(offset, offset);
}

// Round bumps that meet in creases: 1 at each of Worley's points, and falling with the squared distance. The mean
// is about 0.5.
fn billows(point: vec3f, cells: f32, salt: u32) -> f32 {
  let key = salted(salt);
  let cell = vec3i(floor(point * cells));
  var nearest = 1.0;
  for (var z = -1; z <= 1; z++) {
    for (var y = -1; y <= 1; y++) {
      // Written out, because a software GPU pays more for a loop than for a hash.
      let row = cell + vec3i(0, y, z);
      let left = squaredToPoint(row - vec3i(1, 0, 0), point, cells, key);
      let right = squaredToPoint(row + vec3i(1, 0, 0), point, cells, key);
      nearest = min(min(nearest, squaredToPoint(row, point, cells, key)), min(left, right));
    }
  }
  return saturate(1.0 - 1.6 * nearest);
}

// A cone's height, with its tip rounded, at an offset from its axis.
fn moundHeight(stature: f32, offset: vec2f) -> f32 {
  return 0.45 * stature - length(vec3f(offset, 0.2));
}

// Gives the highest of many mounds a mean of about 0 and a standard deviation of about 1.
fn standardMound(height: f32) -> f32 {
  return (height + 0.24) / 0.19;
}

// Cones of uneven height on a plane.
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
