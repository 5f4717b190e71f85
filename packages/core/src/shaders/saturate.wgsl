// Babylon's shaders redefine `saturate` for single floats, so code that materials include needs these for vectors.

fn saturate2(value: vec2f) -> vec2f {
  return clamp(value, vec2f(0.0), vec2f(1.0));
}

fn saturate3(value: vec3f) -> vec3f {
  return clamp(value, vec3f(0.0), vec3f(1.0));
}

fn saturate4(value: vec4f) -> vec4f {
  return clamp(value, vec4f(0.0), vec4f(1.0));
}

// A ramp from 0 to 1. Between constants it is one instruction where `smoothstep` is four, which counts in a surface.
fn linearStep(low: f32, high: f32, x: f32) -> f32 {
  return saturate(x * (1.0 / (high - low)) - low / (high - low));
}
