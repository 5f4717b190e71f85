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
const PROFILE_STRIDE = 0.7;
const BODY_STRIDE = 0.5;
// The longest stride where there may be an anvil, and the heights over which that limit sets in.
const ANVIL_STRIDE_METERS = 500.0;
const ANVIL_STRIDE_HEIGHTS = vec2f(0.25, 0.7);
// The bulge on a billow that stands out as far as any can.
const BILLOW_BULGE = 0.5;

// A neighboring cell may spread a thin anvil over this place, which a full stride would leap.
fn longestStrideAt(layer: LayerTerms, height: f32) -> f32 {
  return ANVIL_STRIDE_METERS / max(layer.towering * rampOver(ANVIL_STRIDE_HEIGHTS, height), 1e-3);
}

fn heapShape(layer: LayerTerms, point: vec3f, column: Column, locale: Locale, detail: f32) -> Shape {
  let profile = profileAt(layer, column, locale, point.y);
  var longestStride = longestStrideAt(layer, profile.height);
  if (layer.overhang > 0.0) {
    longestStride = max(longestStride, locale.outside - layer.overhang * layer.scale);
  }
  let reach = reliefReach(layer);
  let clearance = profile.side - reach;
  if (clearance > CLEAR_MARGIN_METERS) {
    return Shape(clearance, CLEAR_RIM_METERS, 0.0, min(PROFILE_STRIDE * clearance, longestStride));
  }

  let rising = point - vec3f(0.0, layer.drift.y, 0.0);
  let relief = reliefAt(layer, rising, profile.height, column.maturity, locale.seam);
  let body = bodyOf(layer, profile, relief, column.maturity);
  let firmness = firmnessOf(layer, column, profile, relief.ice);
  let stride = min(BODY_STRIDE * body.clearance, longestStride);
  let shape = Shape(body.signedDistance, rimOf(layer, firmness, relief.ice), BILLOW_BULGE * relief.meters / reach, stride);
  return eroded(layer, shape, rising + tearOf(relief.swirl, firmness), firmness, detail, locale.seam);
}
