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
