// A ray is lit at four places, one in each quarter of its opacity. The numbers are tuned by eye.

#import "../shape/deck.wgsl"

// Less transmittance than this counts as none, or the sun's disc would burn through.
const OPAQUE = 0.008;
// The fraction of each quarter of the opacity that its lit point is jittered over. With less, a veil before another cloud shows in four flat tones, and with more a near cloud stipples.
const QUARTER_JITTER = 0.5;
// Each level of detail starts to fade where a pixel is as wide as its texels, and would alias.
const DETAIL_FADE_METERS = vec3f(16.0, 4.0, 1.0);

// The optical depth up to a place.
fn quarterDepth(index: i32, jitter: f32) -> f32 {
  return -log(1.0 - (f32(index) + 0.5 + QUARTER_JITTER * (jitter - 0.5)) / 4.0);
}

fn quarterDepths(jitter: f32) -> vec4f {
  return vec4f(quarterDepth(0, jitter), quarterDepth(1, jitter), quarterDepth(2, jitter), quarterDepth(3, jitter));
}

fn opacityOfBodies(opticalDepth: f32) -> f32 {
  return saturate((1.0 - exp(-opticalDepth)) / (1.0 - OPAQUE));
}

fn quarterWeights(opacity: f32) -> vec4f {
  return clamp(opacity - vec4f(0.0, 0.25, 0.5, 0.75), vec4f(0.0), vec4f(0.25)) / max(opacity, 1e-9);
}

fn detailAt(meters: f32) -> f32 {
  return cloudscape.hasDetail * dot(vec3f(1.0), 1.0 - smoothstep(DETAIL_FADE_METERS, 3.0 * DETAIL_FADE_METERS, vec3f(meters * terms().scale * welkin.pixelAngle)));
}
