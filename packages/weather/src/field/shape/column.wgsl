// What holds at every altitude. Cloud stands where a mix of standard normal noises, the field, is over a threshold.

#import "./locale.wgsl"
#import "./terms.wgsl"

struct Column {
  // The channels of `fieldNoise.wgsl`.
  field: vec4f,
  // How far the field is over its threshold, in standard deviations.
  excess: f32,
  // 1 where a cell has spread its anvil.
  maturity: f32,
  // The fraction of the weather's precipitation that falls here.
  rain: f32,
}

// A cell's radius over the layer's thickness, at which it starts to hold an anvil up and holds a whole one. Tuned by eye.
const ANVIL_CELL_WIDTH = vec2f(0.3, 0.5);
// What turrets and the cells' own spacing add to the cover, in standard deviations. `npm run fit -- cover` checks it.
const STORM_COVER = 0.24;
// The excess at which a cloud is deep enough to rain in full, in standard deviations. Tuned by eye.
const RAINING_EXCESS = 0.5;

// `level` is east and north in the field.
fn sampleColumn(layer: LayerTerms, level: vec2f, locale: Locale) -> Column {
  let warped = level + locale.warp;
  let field = readField(warped, locale.seam);
  var column = Column(field, field.r * layer.cumulus + field.g * layer.sheets - locale.threshold, 0.0, 1.0);
  if (layer.patternMeters > 0.0) {
    let pattern = readPattern(warped, layer.patternMeters, locale.seam);
    column.excess += dot(layer.pattern, pattern.rgb - 0.5) / CHANNEL_DEVIATION;
  }
  if (layer.storms > 0.0) {
    let storm = readStorms(warped, locale.seam);
    let width = layer.fieldMeters * (layer.storms * storm.g - locale.threshold) / (locale.top - locale.base);
    column.maturity = layer.towering * rampOver(ANVIL_CELL_WIDTH, width);
    column.excess += layer.storms * (storm.r - STORM_COVER);
    let shower = storm.b * saturate(column.excess / RAINING_EXCESS);
    column.rain = mix(shower, 1.0, max(locale.nearFocus, 1.0 - layer.showeriness));
  }
  return column;
}
