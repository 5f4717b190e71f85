// A bright core in a faint halo. It adds to what is behind.
fn streakColor(color: vec4f, radiiFromAxis: f32) -> vec4f {
  let core = clamp(1.5 - radiiFromAxis, 0.0, 1.0);
  return vec4f(color.rgb * color.a * (core + 0.05 * exp(-0.9 * radiiFromAxis)), 1.0);
}
