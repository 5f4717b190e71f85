// The random points of a lattice that repeats from 0 to 1, with `cells` a side. `salt` tells one from another.

#import { randomShader } from "@welkin/core"
#import { seedStruct } from "./seed.ts"

var<uniform> seed: Seed;

// It gives Perlin's noise a standard deviation of about 1.
const PERLIN_GAIN = 10.5;

fn salted(salt: u32) -> u32 {
  return hashBits((u32(seed.halves.x) << 16u) | u32(seed.halves.y)) + salt * 0x632be5abu;
}

fn latticePoint(cell: vec3i, cells: vec3i, key: u32) -> vec3f {
  return hashCell(vec3u(select(select(cell, cell - cells, cell >= cells), cell + cells, cell < vec3i(0))), key);
}

// The weights in Perlin's noise of lattice points this far off along an axis.
fn perlinWeights(offsets: vec4f) -> vec4f {
  let near = saturate(1.0 - abs(offsets));
  return near * near * near * (near * (6.0 * near - 15.0) + 10.0);
}
