// A cloud's smooth form, before any billow: its outline drawn up into a dome or an anvil, between a base and a top.
// The numbers are tuned by eye, but for `RIM_LOSS`.

#import "./column.wgsl"
#import "./shelf.wgsl"
#import "./terms.wgsl"

struct Profile {
  // Signed distances in meters, negative inside: to the outline at the base, to the side at this altitude, and to the
  // base and the top.
  outline: f32,
  side: f32,
  base: f32,
  top: f32,
  // The same to the anvil, to the shelf, and to the layer's own base, which no cloud hangs below.
  anvil: f32,
  shelf: f32,
  lowest: f32,
  // From 0 at the cloud's base to 1 a whole layer's thickness above it.
  height: f32,
  // Meters. The base and the top depart from the layer's by fractions of this.
  unevenness: f32,
}

// The most that the unevenness can be, for cumulus and for cumulonimbus. In a thinner layer it is the thickness.
const UNEVEN_METERS = 2500.0;
const TOWERING_UNEVEN_METERS = 5000.0;

// The most that the base is lifted, as a fraction of the unevenness.
const BASE_LIFT = ByKind(0.1, 0.06);
// What a storm's is lifted by too, away from its rain.
const TOWERING_BASE_LIFT = 0.08;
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
const DOME_SLOPE = 0.5;
const DOME_CURVE = 0.4;
const TOWER_SLOPE = 0.5;
const TOWER_CURVE = -0.3;
// How far a tower flares into its anvil, in thicknesses of the layer, and over which heights.
const ANVIL_SPREAD = 0.5;
const ANVIL_HEIGHTS = vec2f(0.35, 1.0);
// The fraction of all that which applies. A sheet's sides are steeper.
const NARROWING = ByKind(0.3, 1.0);

// How far the side has drawn in at a height, in thicknesses of the layer.
fn narrowingAt(layer: LayerTerms, height: f32, maturity: f32) -> f32 {
  let dome = height * (DOME_SLOPE + DOME_CURVE * height);
  let anvil = height * (TOWER_SLOPE + TOWER_CURVE * height) - ANVIL_SPREAD * squared(rampOver(ANVIL_HEIGHTS, height));
  return mix(dome, anvil, maturity) * forKind(layer, NARROWING);
}

fn baseLift(layer: LayerTerms, column: Column) -> f32 {
  return forKind(layer, BASE_LIFT) * saturate(BASE_LIFT_MEAN + BASE_LIFT_SPREAD * column.field.a)
    + TOWERING_BASE_LIFT * layer.towering * (1.0 - column.lowering);
}

fn topDrop(layer: LayerTerms, field: vec4f) -> f32 {
  return mix(TOP_DROP, TOWERING_TOP_DROP, layer.towering)
    * saturate(TOP_DROP_MEAN + TOP_DROP_SPREAD * field.b + TOP_DROP_OVER_CORES * field.r);
}

// How far a standard deviation of the cumulus noise moves the side of a storm that ends with its zone.
const ZONE_FRAY_METERS = -350.0;
// Such a storm stands alone, and spreads its anvil this far.
const ZONE_ANVIL_SPREAD = 0.75;

// In thicknesses of the layer: how far an anvil lies under the top, which leaves room for a dome over the updraft, and
// how thick it is for each standard deviation of its excess, and at most.
const ANVIL_DROP = 0.1;
const ANVIL_THICKNESS = vec2f(0.26, 0.34);
// The fraction of that thickness which rises over its edge. The rest hangs below.
const ANVIL_CAMBER = 0.15;

// A lens, flat on top, that thins to nothing.
fn anvilDistance(layer: LayerTerms, excess: f32, overTop: f32, thickness: f32) -> f32 {
  let depth = thickness * min(ANVIL_THICKNESS.x * excess, ANVIL_THICKNESS.y);
  let overEdge = overTop + ANVIL_DROP * thickness;
  return max(max(overEdge - ANVIL_CAMBER * depth, -overEdge - (1.0 - ANVIL_CAMBER) * depth), -layer.fieldMeters * excess);
}

// A tower's side loses the outline's raggedness over these heights.
const FLUTELESS_HEIGHTS = vec2f(0.0, 0.3);

fn profileAt(layer: LayerTerms, column: Column, locale: Locale, altitude: f32) -> Profile {
  let thickness = locale.top - locale.base;
  let unevenness = layer.variation * min(thickness, mix(UNEVEN_METERS, TOWERING_UNEVEN_METERS, layer.towering));
  let base = locale.base - altitude + unevenness * baseLift(layer, column);
  var top = altitude - locale.top + unevenness * topDrop(layer, column.field);
  let height = saturate(-base / thickness);
  var outline = -layer.fieldMeters * (column.excess + RIM_LOSS * layer.heaped);
  let drawnIn = thickness * layer.variation;
  var side = outline + drawnIn * narrowingAt(layer, height, column.maturity);
  var anvil = UNBOUNDED_METERS;
  var shelf = UNBOUNDED_METERS;
  if (layer.towering > 0.0) {
    // Aloft it is the billows that shape a tower. The level noise would draw it out in flutes.
    side += layer.fieldMeters * layer.towering * rampOver(FLUTELESS_HEIGHTS, height) * layer.cumulus * column.field.r;
    var excess = column.anvil;
    var front = -layer.fieldMeters * column.outflow;
    if (layer.overhang > 0.0) {
      // Where a zone ends it, it is the tower that stands on the edge.
      let edge = locale.outside + ZONE_FRAY_METERS * column.field.r;
      outline = max(outline, edge);
      front = max(front, edge);
      side = max(side, edge + drawnIn * narrowingAt(layer, height, column.maturity));
      excess = min(excess, (ZONE_ANVIL_SPREAD * drawnIn - edge) / layer.fieldMeters);
    }
    anvil = anvilDistance(layer, excess, altitude - locale.top, thickness);
    shelf = shelfDistance(column, front, altitude - locale.base);
    top += ANVIL_DROP * drawnIn * layer.towering * (1.0 - saturate(column.excess));
  }
  return Profile(outline, side, base, top, anvil, shelf, locale.base - altitude, height, unevenness);
}
