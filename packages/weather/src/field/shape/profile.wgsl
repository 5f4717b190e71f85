// A cloud's smooth form, before any billow: its outline drawn up into a dome or an anvil, between a base and a top.
// The numbers are tuned by eye, but for `RIM_LOSS`.

#import "./column.wgsl"
#import "./terms.wgsl"

struct Profile {
  // Signed distances in meters, negative inside: to the outline at the base, to the side at this altitude, and to the
  // base and the top.
  outline: f32,
  side: f32,
  base: f32,
  top: f32,
  // From 0 at the cloud's base to 1 a whole layer's thickness above it.
  height: f32,
  // Meters. The base and the top depart from the layer's by fractions of this.
  unevenness: f32,
}

// The most that the unevenness can be, for cumulus and for cumulonimbus. In a thinner layer it is the thickness.
const UNEVEN_METERS = 2500.0;
const TOWERING_UNEVEN_METERS = 5000.0;

// The most that the base is lifted, as a fraction of the unevenness.
const BASE_LIFT = ByKind(0.1, 0.04);
// The fraction of that lift: its mean, and what a standard deviation of the bases' noise adds.
const BASE_LIFT_MEAN = 0.5;
const BASE_LIFT_SPREAD = 0.2;

// The most that the top is lowered, as a fraction of the unevenness. Storms all reach the same tropopause.
const TOP_DROP = 0.3;
const TOWERING_TOP_DROP = 0.1;
// The fraction of that drop: its mean, and what a standard deviation of the tops' and of the cumulus noise adds.
const TOP_DROP_MEAN = 0.4;
const TOP_DROP_SPREAD = 0.17;
const TOP_DROP_OVER_CORES = -0.1;

// What its soft rim takes off a heaped cloud's cover, in standard deviations. `npm run fit -- cover` checks it.
const RIM_LOSS = 0.03;

// How far a side draws in, in thicknesses of the layer: in proportion to the height, and for a dome to its square too.
const DOME_SLOPE = 0.42;
const DOME_CURVE = 0.36;
const TOWER_SLOPE = 0.22;
// How far an anvil spreads out again, in thicknesses of the layer, and over which heights.
const ANVIL_SPREAD = 0.53;
const ANVIL_HEIGHTS = vec2f(0.5, 0.92);
// The fraction of all that which applies. A sheet's sides are steeper.
const NARROWING = ByKind(0.3, 1.0);

// Under a nearly closed sky anvils run into each other, and keep only this fraction of their spread. It is whole from the
// second of these thresholds on.
const CROWDED_SPREAD = 0.55;
const CROWDED_THRESHOLDS = vec2f(-1.0, 0.4);

// How far the side has drawn in at a height, in thicknesses of the layer.
fn narrowingAt(layer: LayerTerms, height: f32, maturity: f32, spread: f32) -> f32 {
  let dome = height * (DOME_SLOPE + DOME_CURVE * height);
  let anvil = TOWER_SLOPE * height - spread * squared(rampOver(ANVIL_HEIGHTS, height));
  return mix(dome, anvil, maturity) * forKind(layer, NARROWING);
}

fn baseLift(layer: LayerTerms, field: vec4f) -> f32 {
  return forKind(layer, BASE_LIFT) * saturate(BASE_LIFT_MEAN + BASE_LIFT_SPREAD * field.a);
}

fn topDrop(layer: LayerTerms, field: vec4f) -> f32 {
  return mix(TOP_DROP, TOWERING_TOP_DROP, layer.towering)
    * saturate(TOP_DROP_MEAN + TOP_DROP_SPREAD * field.b + TOP_DROP_OVER_CORES * field.r);
}

// How far a standard deviation of the cumulus noise moves the side of a storm that ends with its zone.
const ZONE_FRAY_METERS = -350.0;
// Such a storm stands alone, and spreads its anvil this far.
const ZONE_ANVIL_SPREAD = 0.8;

fn profileAt(layer: LayerTerms, column: Column, locale: Locale, altitude: f32) -> Profile {
  let thickness = locale.top - locale.base;
  let unevenness = layer.variation * min(thickness, mix(UNEVEN_METERS, TOWERING_UNEVEN_METERS, layer.towering));
  let base = locale.base - altitude + unevenness * baseLift(layer, column.field);
  let top = altitude - locale.top + unevenness * topDrop(layer, column.field);
  let height = saturate(-base / thickness);
  var outline = -layer.fieldMeters * (column.excess + RIM_LOSS * layer.heaped);
  let drawnIn = thickness * layer.variation;
  var side = outline + drawnIn * narrowingAt(layer, height, 0.0, 0.0);
  if (layer.towering > 0.0) {
    // The outline is the cloud's widest, so that its cover is true. Under an anvil, the tower stands back from that.
    let spread = ANVIL_SPREAD * mix(CROWDED_SPREAD, 1.0, rampOver(CROWDED_THRESHOLDS, locale.threshold));
    outline -= drawnIn * min(narrowingAt(layer, ANVIL_HEIGHTS.y, column.maturity, spread), 0.0);
    side = outline + drawnIn * narrowingAt(layer, height, column.maturity, spread);
    if (layer.overhang > 0.0) {
      // Where a zone ends it, it is the tower that stands on the edge.
      let edge = locale.outside + ZONE_FRAY_METERS * column.field.r;
      outline = max(outline, edge);
      side = max(side, edge + drawnIn * narrowingAt(layer, height, column.maturity, ZONE_ANVIL_SPREAD));
    }
  }
  return Profile(outline, side, base, top, height, unevenness);
}
