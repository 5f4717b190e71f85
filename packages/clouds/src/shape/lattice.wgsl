// Noises that repeat from 0 to 1, on a lattice of `cells` a side. `salt` tells one from another.

#import { randomShader } from "@welkin/core"
#import { seedStruct } from "./seed.ts"

var<uniform> seed: Seed;

fn latticePoint(cell: vec3f, cells: vec3f, salt: u32) -> vec3f {
  let wrapped = vec3u(cell - cells * floor((cell + 0.5) / cells));
  return hashCell(wrapped, hashBits((u32(seed.halves.x) << 16u) | u32(seed.halves.y)) + salt * 0x632be5abu);
}

// Perlin's noise, scaled to a standard deviation of about 1.
fn gradientNoise3(point: vec3f, cells: vec3f, salt: u32) -> f32 {
  let cell = floor(point * cells);
  let local = point * cells - cell;
  let blend = local * local * local * (local * (6.0 * local - 15.0) + 10.0);
  var sum = 0.0;
  for (var i = 0u; i < 8u; i++) {
    let corner = vec3f(vec3u(i, i >> 1u, i >> 2u) & vec3u(1u));
    let weights = mix(1.0 - blend, blend, corner);
    sum += weights.x * weights.y * weights.z * dot(latticePoint(cell + corner, cells, salt) - 0.5, local - corner);
  }
  return 10.5 * sum;
}

fn gradientNoise2(point: vec2f, cells: vec2f, salt: u32) -> f32 {
  return gradientNoise3(vec3f(point, 0.3), vec3f(cells, 1.0), salt);
}

// Round bumps that meet in creases: 1 at each of Worley's points, and falling with the squared distance. The mean
// is about 0.5.
fn billows(point: vec3f, cells: f32, salt: u32) -> f32 {
  let cell = floor(point * cells);
  var nearest = 1.0;
  for (var i = 0; i < 27; i++) {
    let neighbor = cell + vec3f(vec3i(i % 3, i / 3 % 3, i / 9) - 1);
    let offset = neighbor + latticePoint(neighbor, vec3f(cells), salt) - point * cells;
    nearest = min(nearest, dot(offset, offset));
  }
  return saturate(1.0 - 1.6 * nearest);
}

// Cones of uneven height on a plane, with a mean of about 0 and a standard deviation of about 1. The second part is
// the height of the nearest summit, blended where two cones meet.
fn mounds(point: vec2f, cells: f32, salt: u32) -> vec2f {
  let cell = floor(point * cells);
  var highest = -2.0;
  var summits = vec2f(0.0);
  for (var i = 0; i < 25; i++) {
    let neighbor = cell + vec2f(vec2i(i % 5, i / 5) - 2);
    let random = latticePoint(vec3f(neighbor, 0.0), vec3f(cells), salt);
    let height = 0.45 * random.z - length(vec3f(neighbor + random.xy - point * cells, 0.2));
    highest = max(highest, height);
    summits += exp(12.0 * height) * vec2f(0.45 * random.z - 0.2, 1.0);
  }
  return (vec2f(highest, summits.x / summits.y) + 0.24) / 0.19;
}
