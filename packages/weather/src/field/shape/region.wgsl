// What changes only over tens of kilometers, so that nearby samples can share it.

#import "./terms.wgsl"

struct Region {
  // Meters by which the field is shifted, which hides its repeat.
  warp: vec2f,
  // The field's value at a cloud's outline.
  threshold: f32,
  // 1 where the preset holds exactly.
  nearFocus: f32,
}

// Over this distance from the focus the cover comes to vary, as between weather systems. Tuned by eye.
const VARIED_METERS = vec2f(60000.0, 400000.0);
// Over this distance from the focus the preset's precipitation gives way to the cells' own. Tuned by eye.
const FOCUS_METERS = vec2f(1400.0, 7000.0);
// How far the noise's g, b and a move the threshold, in standard deviations. Tuned by eye.
const SYSTEM_WEIGHTS = vec3f(0.5, 1.1, 0.6);
// The standard deviation of the warp. Tuned by eye.
const REGION_WARP_METERS = 5000.0;

// `place` is meters east and north of the origin.
fn sampleRegion(layer: LayerTerms, place: vec2f) -> Region {
  let wide = textureSampleLevel(fieldNoise, repeatSampler, (place - layer.drift.xz) / REGION_METERS, 0.0);
  let fromFocus = distance(place, layer.focus);
  let variety = layer.variation * rampOver(VARIED_METERS, fromFocus);
  let nearFocus = 1.0 - rampOver(FOCUS_METERS, fromFocus);
  let shift = variety * dot(SYSTEM_WEIGHTS, wide.gba) - layer.focusLift * nearFocus;
  return Region(REGION_WARP_METERS * wide.gb, layer.threshold + shift, nearFocus);
}
