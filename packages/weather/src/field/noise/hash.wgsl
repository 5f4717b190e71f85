// Integer hashes, which give the same bits on every GPU and on the CPU.

// Chris Wellons's "lowbias32".
fn mixBits(value: u32) -> u32 {
  var x = value;
  x = (x ^ (x >> 16u)) * 0x7feb352du;
  x = (x ^ (x >> 15u)) * 0x846ca68bu;
  return x ^ (x >> 16u);
}

// Large odd numbers, which keep one row, slice or salt from repeating another.
const ROW_STRIDE = 0x9e3779b1u;
const SLICE_STRIDE = 0x85ebca77u;
const SALT_STRIDE = 0x632be5abu;

fn cellBits(cell: vec3u, key: u32) -> u32 {
  return mixBits(cell.x + mixBits(cell.y * ROW_STRIDE + cell.z * SLICE_STRIDE + key));
}

// Three numbers between 0 and 1, of ten bits each.
fn unpackRandom(bits: u32) -> vec3f {
  return (vec3f(vec3u(bits, bits >> 10u, bits >> 20u) & vec3u(1023u)) + 0.5) / 1024.0;
}

// The key of one of a seed's many lattices.
fn latticeKey(seed: u32, salt: u32) -> u32 {
  return mixBits(seed) + salt * SALT_STRIDE;
}
