// What changes slowly enough from place to place that nearby samples can share it.

#import "../place/amounts.wgsl"
#import "./seam.wgsl"
#import "./terms.wgsl"

// Lengths are the field's.
struct Locale {
  // By which the field is shifted, which hides its repeat.
  warp: vec2f,
  // The field's value at a cloud's outline.
  threshold: f32,
  // 1 where the preset holds exactly.
  nearFocus: f32,
  base: f32,
  top: f32,
  // As in `Amounts`.
  outside: f32,
  seam: Seam,
}

// Over this distance from the focus the cover comes to vary, as between weather systems. Tuned by eye.
const VARIED_METERS = vec2f(60000.0, 400000.0);
// Over this distance from the focus the preset's precipitation gives way to the cells' own. Tuned by eye.
const FOCUS_METERS = vec2f(1400.0, 7000.0);
// How far the noise's g, b and a move the threshold, in standard deviations. Tuned by eye.
const SYSTEM_WEIGHTS = vec3f(1.0, 0.4, 0.8);
// The standard deviation of the warp. Tuned by eye.
const LOCALE_WARP_METERS = 2500.0;

// From meters east, above sea level and north to the field's lengths, in the moving air.
fn inField(layer: LayerTerms, point: vec3f) -> vec3f {
  return vec3f(point.x - layer.drift.x, point.y, point.z - layer.drift.z) * layer.scale;
}

fn localeOf(layer: LayerTerms, amounts: Amounts, seam: Seam) -> Locale {
  let nearFocus = 1.0 - rampOver(FOCUS_METERS, amounts.fromFocus);
  let lengths = vec3f(amounts.base, amounts.top, amounts.outside) * layer.scale;
  return Locale(vec2f(0.0), amounts.threshold - layer.focusLift * nearFocus, nearFocus, lengths.x, lengths.y, lengths.z, seam);
}

// In a flat world. `level` is east and north in the field.
fn sampleLocale(layer: LayerTerms, level: vec2f, amounts: Amounts) -> Locale {
  let wide = textureSampleLevel(fieldNoise, repeatSampler, level / SYSTEM_METERS, 0.0);
  var locale = localeOf(layer, amounts, NO_SEAM);
  locale.warp = LOCALE_WARP_METERS * wide.ga;
  locale.threshold += layer.systems * rampOver(VARIED_METERS, amounts.fromFocus) * dot(SYSTEM_WEIGHTS, wide.gba);
  return locale;
}
