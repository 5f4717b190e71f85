// A thin sheet, from altocumulus to cirrostratus. It thickens about the layer's middle as the field rises over its
// threshold, so cloudlets are lenses and a veil has no outline. The numbers are tuned by eye.

#import "./column.wgsl"
#import "./density.wgsl"
#import "./erosion.wgsl"
#import "./terms.wgsl"

// The excess at which a sheet fills its layer, in standard deviations.
const FULL_SHEET_EXCESS = 3.0;
// A closed sheet keeps this threshold at full variation, and so its pattern, and has this much excess in its thinnest places.
const CLOSED_THRESHOLD = -2.4;
const CLOSED_EXCESS = 0.5;
// How far the excess of fibers is bent from a line toward a parabola.
const FIBER_CURVE = 0.85;
// The excess over which the density rises to full, when crisp and when soft.
const SHEET_RIMS = vec2f(0.3, 5.0);
// The field's lengths for each standard deviation.
const SHEET_METERS = 40.0;
// How far a standard deviation of the bases' noise moves the middle, in what the cloudlets leave of the half-thickness.
const SHEET_WAVE = 0.3;
// How far the detail moves the excess from its lowest value to its highest, and how many times it repeats in a
// heap's repeat.
const SHEET_DETAIL_EXCESS = 5.0;
const SHEET_DETAIL_REPEATS = 2.0;

// The excess in the middle of the sheet.
fn sheetExcess(layer: LayerTerms, column: Column, locale: Locale) -> f32 {
  let excess = column.excess + layer.faintness;
  let closed = min(locale.threshold - CLOSED_THRESHOLD / max(layer.variation, 0.01), 0.0);
  let held = max(excess + closed, min(excess, CLOSED_EXCESS));
  // The fibers' noise is a logarithm, so where it leads, the amount rises faster than it does.
  return held * mix(1.0, min(abs(held) / FULL_SHEET_EXCESS, 1.0), FIBER_CURVE * squared(layer.pattern.z));
}

fn sheetRim(layer: LayerTerms) -> f32 {
  return mix(SHEET_RIMS.x, SHEET_RIMS.y, layer.softness);
}

// From -1 to 1 across the thickest that the sheet can be at this place.
fn acrossSheet(layer: LayerTerms, column: Column, locale: Locale, altitude: f32) -> f32 {
  let inLayer = (2.0 * altitude - locale.base - locale.top) / (locale.top - locale.base);
  return (inLayer - (1.0 - layer.flatness) * clamp(SHEET_WAVE * column.field.a, -1.0, 1.0)) / layer.flatness;
}

fn sheetShape(layer: LayerTerms, point: vec3f, column: Column, locale: Locale, detail: f32) -> Shape {
  let across = acrossSheet(layer, column, locale, point.y);
  var inside = sheetExcess(layer, column, locale) - FULL_SHEET_EXCESS * layer.variation * across * across;
  let relief = SHEET_DETAIL_EXCESS * layer.erosion * min(detail, 1.0);
  if (relief > 0.0 && inside > -DETAIL_REACH_OUT * relief) {
    let perMeter = SHEET_DETAIL_REPEATS / DETAIL_METERS;
    let fine = readDetail(point * perMeter, shiftOf(locale.seam) * perMeter, locale.seam.away);
    inside += relief * (0.5 * (fine.r + fine.g) - 0.5);
  }
  return Shape(-SHEET_METERS * inside, SHEET_METERS * sheetRim(layer), 0.0, 0.0, 1.0, 0.0);
}

// The density summed from the bottom to the top of a sheet, in thicknesses of its layer.
fn sheetFill(layer: LayerTerms, excess: f32) -> f32 {
  let depth = min(sqrt(max(excess, 0.0) / (FULL_SHEET_EXCESS * layer.variation + 1e-6)), 1.0);
  // The mean of a parabola's cap is two thirds of its height.
  let mean = max(excess, 0.0) - FULL_SHEET_EXCESS * layer.variation * depth * depth / 3.0;
  return layer.flatness * depth * saturate(mean / sheetRim(layer));
}
