fn streakColor(color: vec4f, radiiFromAxis: f32) -> vec4f {
  return vec4f(color.rgb, min(1.0, color.a * clamp(2.0 - 2.0 * radiiFromAxis, 0.0, 1.3)));
}
