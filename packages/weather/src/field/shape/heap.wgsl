// Cloud that stands on its base and billows, from stratus to cumulonimbus. The numbers are tuned by eye.

#import "./body.wgsl"
#import "./column.wgsl"
#import "./density.wgsl"
#import "./erosion.wgsl"
#import "./profile.wgsl"
#import "./locale.wgsl"
#import "./terms.wgsl"

// This far beyond the billows' reach no noise is read, which spares most of the sky.
const CLEAR_MARGIN_METERS = 100.0;
// The fraction of a signed distance that is surely clear, without billows and with them. Noise makes it an overestimate.
// With more, some rays leap a turret that their neighbors meet, and it shows as a speckled veil.
const PROFILE_STRIDE = 0.5;
const BODY_STRIDE = 0.25;
// The longest stride where there may be an anvil, and the heights over which that limit sets in.
const ANVIL_STRIDE_METERS = 500.0;
const ANVIL_STRIDE_HEIGHTS = vec2f(0.25, 0.7);

// Rising air condenses water as it goes. A heap has this fraction of it at its base, and all from this height on.
const BASE_WATER = 0.4;
const FULL_WATER_METERS = 500.0;
// Dry air leaves this fraction in a scrap, over this range of meters outside a cloud's side. Those outside its outline count
// too, by this weight.
const SCRAP_WATER = 0.6;
const DILUTED_METERS = vec2f(-200.0, 120.0);
const DILUTED_OUTLINE_WEIGHT = 0.6;
// Ice crystals are fewer and larger than droplets, and have this fraction of their extinction: at an anvil's fringe, and
// over this range of meters inside it.
const ICE_WATER = vec2f(0.03, 0.3);
const ICE_WATER_METERS = vec2f(150.0, 1100.0);

fn waterAt(layer: LayerTerms, profile: Profile, ice: f32) -> f32 {
  let condensed = mix(BASE_WATER, 1.0, saturate(-profile.base / FULL_WATER_METERS));
  let kept = mix(1.0, SCRAP_WATER, rampOver(DILUTED_METERS, profile.side + DILUTED_OUTLINE_WEIGHT * profile.outline));
  let frozen = mix(ICE_WATER.x, ICE_WATER.y, rampOver(ICE_WATER_METERS, -min(profile.anvil, profile.side)));
  return mix(mix(1.0, condensed * kept, squared(layer.heaped) * layer.variation), frozen, ice * layer.variation);
}

// Fibers are coarser by a level, so they add one, which fades this many times faster than the first. More levels than these
// would be thinner than a step, and show as grain.
const FIBER_FADE = 8.0;
const FIBER_LEVELS = 2.0;

// A neighboring cell may spread a thin anvil over this place, which a full stride would leap.
fn longestStrideAt(layer: LayerTerms, height: f32) -> f32 {
  return ANVIL_STRIDE_METERS / max(layer.towering * rampOver(ANVIL_STRIDE_HEIGHTS, height), 1e-3);
}

// A `detail` under 0 leaves the billows out too.
fn heapShape(layer: LayerTerms, point: vec3f, column: Column, locale: Locale, detail: f32) -> Shape {
  let profile = profileAt(layer, column, locale, point.y);
  var longestStride = longestStrideAt(layer, profile.height);
  if (layer.overhang > 0.0) {
    longestStride = max(longestStride, locale.outside - layer.overhang * layer.scale);
  }
  let reach = reliefReach(layer);
  let clearance = min(profile.side / max(reliefGainAt(layer, profile), 1.0) - reach, min(profile.anvil, profile.shelf) - ANVIL_REACH_METERS);
  if (clearance > CLEAR_MARGIN_METERS) {
    return Shape(min(profile.side, min(profile.anvil, SHELF_SHARPNESS * profile.shelf)), CLEAR_RIM_METERS, 0.0, min(PROFILE_STRIDE * clearance, longestStride), 1.0, 0.0);
  }

  let rising = point - vec3f(0.0, layer.drift.y, 0.0);
  var ice = 0.0;
  if (layer.towering > 0.0) {
    ice = iceAt(profile, column.maturity);
  }
  var relief = Relief(0.0, vec2f(0.0));
  if (detail >= 0.0) {
    relief = reliefAt(layer, rising, ice, layer.towering * (1.0 - rampOver(LAMINAR_HEIGHTS, profile.height)), locale.seam);
  }
  let body = bodyOf(layer, profile, relief, column.maturity);
  let firmness = firmnessOf(layer, column, profile, ice);
  let stride = min(BODY_STRIDE * body.clearance, longestStride);
  let shape = Shape(body.signedDistance, rimOf(layer, firmness, ice), bulgeOf(layer, relief.meters), stride, waterAt(layer, profile, ice), 0.0);
  var torn = rising + tearOf(relief.swirl, firmness);
  var levels = detail;
  if (fibrousnessOf(ice) > 0.0) {
    torn = fiberPoint(layer, torn, point.y - locale.top, column.field.a);
    levels = min(detail + saturate(FIBER_FADE * detail), FIBER_LEVELS);
  }
  return eroded(layer, shape, torn, firmness, ice, levels, locale.seam);
}
