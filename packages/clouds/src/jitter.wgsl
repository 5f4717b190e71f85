// Two numbers from 0 to 1 that cover their range evenly, both among neighboring texels and over one texel's visits.
fn jitterOf(texel: vec2f, visit: f32) -> vec2f {
  let spatial = vec2f(gradientNoise(texel), fract(dot(texel, vec2f(0.7548777, 0.5698403))));
  return fract(spatial + visit * vec2f(0.4142136, 0.618034));
}
