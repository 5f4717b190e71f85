// Phase functions, per steradian, of the cosine of the scattering angle.

const PI = 3.14159265;

fn rayleighPhase(cosine: f32) -> f32 {
  return 3.0 / (16.0 * PI) * (1.0 + cosine * cosine);
}

fn henyeyGreenstein(cosine: f32, g: f32) -> f32 {
  let base = 1.0 + g * g - 2.0 * g * cosine;
  return (1.0 - g * g) / (4.0 * PI * base * sqrt(base));
}

fn cornetteShanks(cosine: f32, g: vec3f) -> vec3f {
  let base = 1.0 + g * g - 2.0 * g * cosine;
  return 2.0 * rayleighPhase(cosine) * (1.0 - g * g) / ((2.0 + g * g) * base * sqrt(base));
}
