// The nearest value that a half float holds. A store truncates on some GPUs, so a history that is stored again in each
// frame would fade without this.
fn roundedToHalf(value: vec4f) -> vec4f {
  return bitcast<vec4f>((bitcast<vec4u>(value) + 0x1000u) & vec4u(0xffffe000u));
}
