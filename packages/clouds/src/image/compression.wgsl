// The history is filtered, corrected and averaged in about the terms in which it is seen. In linear light a sunlit rim, many
// times as bright as its cloud, would bleed into the texels beside it, ring, and stay jagged.

// The curve is linear below this pre-exposed radiance, which is about that of a pale sky, and a logarithm above.
const COMPRESSION_KNEE = 0.05;

// A float's bits are a piecewise linear logarithm of it, which is cheap and has an exact inverse.
const BITS_OF_ONE = 0x3f800000;
const BITS_PER_OCTAVE = 8388608.0;
// More than any half float comes to.
const MOST_OCTAVES = 30.0;

// The curve acts on the cloud's own color, which the opacity then multiplies again. So a blend of cloud with clear sky stays
// nearly linear, and leaves no dark fringe. Clear sky counts as this opaque, which keeps a faint, bright rim from bleeding outward.
const LEAST_OPACITY = 0.3;

fn coverageOf(color: vec4f) -> f32 {
  return mix(1.0, LEAST_OPACITY, saturate(color.a));
}

// The transmittance stays as it is.
fn compressed(color: vec4f) -> vec4f {
  let coverage = coverageOf(color);
  let bits = bitcast<vec3i>(1.0 + color.rgb * (1.0 / (coverage * COMPRESSION_KNEE)));
  return vec4f(vec3f(bits - BITS_OF_ONE) * (coverage / BITS_PER_OCTAVE), color.a);
}

fn expanded(color: vec4f) -> vec4f {
  let coverage = coverageOf(color);
  let bits = vec3i(clamp(color.rgb / coverage, vec3f(0.0), vec3f(MOST_OCTAVES)) * BITS_PER_OCTAVE) + BITS_OF_ONE;
  return vec4f((bitcast<vec3f>(bits) - 1.0) * (coverage * COMPRESSION_KNEE), color.a);
}
