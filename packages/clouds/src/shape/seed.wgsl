#import { seedStruct } from "./seed.ts"

var<uniform> seed: Seed;

fn seedBits() -> u32 {
  return (u32(seed.halves.x) << 16u) | u32(seed.halves.y);
}
