// What the backdrop and its sky buffer share.
//
// The buffer has three panels, with a `SkyLayers` spread over them: the in-scatter behind, the transmittance behind,
// and the in-scatter in front. Their alphas are the three channels of the transmittance in front.

#import "../shaders/layers.wgsl"

const SKY_PANELS = 3u;

// From pre-exposed radiance to what the buffer stores. Under a fixed exposure at night, a lamp's glow would overflow
// when pre-exposed, and moonlight would underflow in the scene's units.
fn skyBufferScale() -> f32 {
  return clamp(1.0, welkin.outputScale, 256.0 * welkin.outputScale);
}
