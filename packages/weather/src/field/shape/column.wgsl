// What holds at every altitude. Cloud stands where a mix of standard normal noises, the field, is over a threshold.

#import "./locale.wgsl"
#import "./terms.wgsl"

struct Column {
  // The channels of `fieldNoise.wgsl`, as they stand now.
  field: vec4f,
  // How far the field is over its threshold, in standard deviations.
  excess: f32,
  // The same for the anvils.
  anvil: f32,
  // 1 where a cell has spread its anvil.
  maturity: f32,
  // The fraction of the weather's precipitation that falls here.
  rain: f32,
  // How many times denser that makes the air than steady rain would. It is 1 but in a cell's core.
  downpour: f32,
  // 1 where a storm's base hangs lowest, over its rain.
  lowering: f32,
  // How far it is inside a storm's gust front, in standard deviations, and from 0 to 1 how strong a shelf that carries.
  outflow: f32,
  shelf: f32,
}

// A cell's radius over the layer's thickness, at which it starts to hold an anvil up and holds a whole one. Tuned by eye.
const ANVIL_CELL_WIDTH = vec2f(0.3, 0.5);
// How far towers stand back from the cells' outline, and anvils reach past it, in standard deviations. Together they keep
// the cover true, which `npm run fit -- cover` checks.
const TOWER_LOSS = 0.54;
const ANVIL_GAIN = 0.35;
// As the sky closes, trailing anvils would fill every gap. For each standard deviation of the threshold under this, they
// lose this much, and towers gain this much.
const CROWDED_THRESHOLD = 0.9;
const CROWDING = vec2f(0.4, 0.05);
// The fraction of the field's other noises that an anvil and a gust front show, as both spread smoothly. Tuned by eye.
const SPREAD_RAGGEDNESS = 0.3;
// What a cell that is not mature takes off its anvil, and the excess where there are no anvils.
const YOUNG_ANVIL_LOSS = 2.0;
const NO_ANVIL = -100.0;
// In waves, for each standard deviation of the bases' noise. Tuned by eye.
const STREET_BEND = 0.06;
// The excess at which a cloud is deep enough to rain in full, in standard deviations. Tuned by eye.
const RAINING_EXCESS = 0.5;
// What a cell's core adds to the extinction of its rain, as a multiple. Visibility there falls to under 3 km.
const CORE_GAIN = 2.0;
// A gust front follows its cell's outline. Where cells have merged, it follows this level of their mounds.
const OUTFLOW_LEVEL = 0.55;
// The focus has one of its own, where its weight is the first of these. The second turns that into standard deviations.
const FOCUS_OUTFLOW = vec2f(0.3, 1.5);
// Its shelf is whole from this weight on.
const FOCUS_SHELF_WEIGHT = 0.03;
// It rains at the focus wherever the cells are, so a young one fills any gap there. It starts to show at this lift, and stands
// no more than this many standard deviations high, so that a clear region or a hole in a map stays clear.
const FILLING_LIFT = 0.1;
const FILLING_PEAK = 1.5;

fn leastExcessAtFocus(layer: LayerTerms, threshold: f32) -> f32 {
  return min(RAINING_EXCESS * (1.0 - FILLING_LIFT / max(layer.focusLift, 1e-3)), FILLING_PEAK - threshold);
}

// `level` is east and north in the field.
fn sampleColumn(layer: LayerTerms, level: vec2f, locale: Locale) -> Column {
  let warped = level + locale.warp;
  var field = readField(warped, locale.seam);
  // Two standard normals turn into each other, so clouds grow and dissolve under a steady cover.
  field = vec4f(dot(field.rb, layer.turnover), field.g, field.b * layer.turnover.x - field.r * layer.turnover.y, field.a);
  var column = Column(field, field.r * layer.cumulus + field.g * layer.sheets - locale.threshold, NO_ANVIL, 0.0, 1.0, 1.0, 0.0, 0.0, 0.0);
  if (layer.street.z > 0.0) {
    column.excess += readStreets(layer, warped, STREET_BEND * field.a, locale.seam);
  }
  if (layer.patternMeters > 0.0) {
    let pattern = readPattern(warped, layer.patternMeters, locale.seam);
    column.excess += dot(layer.pattern, pattern.rgb - 0.5) / CHANNEL_DEVIATION;
  }
  if (layer.storms > 0.0) {
    let storm = readStorms(warped, locale.seam);
    let width = layer.fieldMeters * (layer.storms * storm.a - locale.threshold) / (locale.top - locale.base);
    column.maturity = layer.towering * rampOver(ANVIL_CELL_WIDTH, width);
    let smoothed = mix(-locale.threshold, column.excess, SPREAD_RAGGEDNESS);
    let crowded = CROWDING * max(CROWDED_THRESHOLD - locale.threshold, 0.0);
    column.anvil = smoothed - crowded.x + layer.storms * storm.g + ANVIL_GAIN - YOUNG_ANVIL_LOSS * (1.0 - column.maturity);
    let mound = layer.storms * storm.r + (crowded.y - TOWER_LOSS) * squared(layer.towering);
    column.excess += mound;
    let filled = squared(locale.nearFocus) * max(leastExcessAtFocus(layer, locale.threshold) - column.excess, 0.0);
    column.excess += filled;
    column.maturity *= 1.0 - saturate(filled / RAINING_EXCESS);
    let ofFocus = saturate(layer.focusLift);
    column.lowering = max(storm.b, locale.nearFocus * ofFocus);
    column.outflow = min(smoothed + mound, max(storm.r - OUTFLOW_LEVEL, FOCUS_OUTFLOW.y * (locale.nearFocus * ofFocus - FOCUS_OUTFLOW.x)));
    column.shelf = layer.towering * layer.variation * max(-storm.b, ofFocus * saturate(locale.nearFocus / FOCUS_SHELF_WEIGHT));
    let shower = max(storm.b, 0.0) * saturate(column.excess / RAINING_EXCESS);
    column.rain = mix(shower, 1.0, max(squared(locale.nearFocus), 1.0 - layer.showeriness));
    column.downpour += CORE_GAIN * layer.showeriness * shower * (1.0 - locale.nearFocus);
  }
  return column;
}
