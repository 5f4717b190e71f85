// What a stretch of air, cloud or fog does to the light that comes through it.
struct Transfer {
  transmittance: vec3f,
  inScatter: vec3f,
}

const CLEAR = Transfer(vec3f(1.0), vec3f(0.0));

fn inFrontOf(near: Transfer, far: Transfer) -> Transfer {
  return Transfer(near.transmittance * far.transmittance, near.inScatter + near.transmittance * far.inScatter);
}

fn seenThrough(near: Transfer, color: vec3f) -> vec3f {
  return color * near.transmittance + near.inScatter;
}

// The mean of exp(-x) for x from 0 to an optical depth, without the cancellation near 0.
fn meanTransmittance(opticalDepth: f32) -> f32 {
  return select((1.0 - exp(-opticalDepth)) / opticalDepth, 1.0 - 0.5 * opticalDepth, opticalDepth < 0.01);
}

fn opacityOf(opticalDepth: vec3f) -> vec3f {
  return select(1.0 - exp(-opticalDepth), opticalDepth * (1.0 - 0.5 * opticalDepth), opticalDepth < vec3f(0.01));
}

fn luminance(color: vec3f) -> f32 {
  return dot(color, vec3f(0.2126, 0.7152, 0.0722));
}
