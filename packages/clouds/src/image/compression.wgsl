// The history is filtered and corrected in about the terms in which it is seen. In linear light a sunlit rim, many
// times as bright as its cloud, would bleed into the texels beside it and ring.

// The curve is linear below this pre-exposed radiance, which is about that of a pale sky, and a logarithm above.
const COMPRESSION_KNEE = 0.05;

// A float's bits are a piecewise linear logarithm of it, which is cheap and has an exact inverse.
const BITS_OF_ONE = 0x3f800000;
const BITS_PER_OCTAVE = 8388608.0;

// The transmittance stays as it is.
fn compressed(color: vec4f) -> vec4f {
  let bits = bitcast<vec3i>(1.0 + color.rgb / COMPRESSION_KNEE);
  return vec4f(vec3f(bits - BITS_OF_ONE) / BITS_PER_OCTAVE, color.a);
}

fn expanded(color: vec4f) -> vec4f {
  let bits = vec3i(max(color.rgb, vec3f(0.0)) * BITS_PER_OCTAVE) + BITS_OF_ONE;
  return vec4f((bitcast<vec3f>(bits) - 1.0) * COMPRESSION_KNEE, color.a);
}
