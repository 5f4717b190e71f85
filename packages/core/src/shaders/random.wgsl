// Integer hashes, which give the same bits on every GPU and on the CPU.

fn hashBits(value: u32) -> u32 {
  var x = value;
  x = (x ^ (x >> 16u)) * 0x7feb352du;
  x = (x ^ (x >> 15u)) * 0x846ca68bu;
  return x ^ (x >> 16u);
}

// Three numbers in [0, 1), of ten bits each.
fn hashCell(cell: vec3u, seed: u32) -> vec3f {
  let bits = hashBits(cell.x + hashBits(cell.y * 0x9e3779b1u + cell.z * 0x85ebca77u + seed));
  return (vec3f(vec3u(bits, bits >> 10u, bits >> 20u) & vec3u(1023u)) + 0.5) / 1024.0;
}

// Interleaved gradient noise (Jimenez 2014): neighboring pixels cover [0, 1) evenly.
fn gradientNoise(pixel: vec2f) -> f32 {
  return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
}
