// Two numbers from 0 to 1 that cover their range evenly, both among neighboring texels and over one texel's
// successive rays: interleaved gradient noise and Roberts's R2 sequence, each stepped by an irrational number.
fn jitterOf(texel: vec2f, jitterIndex: f32) -> vec2f {
  let spatial = vec2f(gradientNoise(texel), fract(dot(texel, vec2f(0.7548777, 0.5698403))));
  return fract(spatial + jitterIndex * vec2f(0.4142136, 0.618034));
}
