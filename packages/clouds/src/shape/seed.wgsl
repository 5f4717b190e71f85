#import { bandStruct, seedStruct } from "./structs.ts"

var<uniform> seed: Seed;
var<uniform> band: NoiseBand;

fn texelOf(id: vec3u) -> vec3u {
  return id + vec3u(0u, u32(band.firstRow), 0u);
}

fn seedBits() -> u32 {
  return (u32(seed.halves.x) << 16u) | u32(seed.halves.y);
}
