// A zone is a part of the world with a weather of its own: the disc of a region, or all that lies behind a front.
// Places are meters east and north of the origin.

#import "../shape/terms.wgsl"
#import "./amounts.wgsl"

// `Zone`, in `zone.ts`, says what the members hold. The padding gives the stride that a uniform array needs.
struct ZoneTerms {
  center: vec2f,
  heading: vec2f,
  trail: vec2f,
  ground: vec2f,
  limits: vec2f,
  odds: vec2f,
  radius: f32,
  edge: f32,
  padding: vec2f,
}

// The meters beyond where a zone holds in full.
fn outsideZone(zone: ZoneTerms, place: vec2f) -> f32 {
  let offset = place - zone.center;
  return select(dot(offset, zone.heading), length(offset) - zone.radius, zone.radius > 0.0);
}

fn zoneWeight(zone: ZoneTerms, outside: f32) -> f32 {
  return clamp(1.0 - smoothstep(0.0, zone.edge, outside), zone.limits.x, zone.limits.y);
}

fn zoneWeightAt(zone: ZoneTerms, place: vec2f) -> f32 {
  return zoneWeight(zone, outsideZone(zone, place));
}

// The fraction of a change for which rain and lightning keep to its calmer end.
const CALM_FRACTION = 0.25;
// A region is its weather's focus out to this fraction of its radius, and no further than this. Tuned by eye.
const CORE_FRACTION = 0.5;
const WIDEST_CORE_METERS = 5000.0;
// A stride on a zone's edge goes as far as the cover takes to change by this, and this much further.
const EDGE_STRIDE = 0.15;
const LEAST_EDGE_STRIDE_METERS = 60.0;

// `own` holds the layer's cover, precipitation, base and top in the zone.
fn withZone(layer: LayerTerms, under: Amounts, zone: ZoneTerms, own: vec4f, place: vec2f) -> Amounts {
  let outside = outsideZone(zone, place);
  let isRising = own.x > under.cover;
  // An anvil spreads past the zone, so a storm's cover does too. `Amounts.outside` keeps its tower within.
  let beyond = outside - select(0.0, layer.overhang, isRising);
  let plain = zoneWeight(zone, beyond);
  let odds = select(zone.odds.y, zone.odds.x, isRising) * plain;
  let weight = odds / (odds + 1.0 - plain);
  let delay = select(0.0, CALM_FRACTION, own.y > under.precipitation);

  var amounts = under;
  amounts.cover = mix(under.cover, own.x, weight);
  amounts.precipitation = mix(under.precipitation, own.y, smoothstep(0.0, 1.0 - CALM_FRACTION, zoneWeight(zone, outside) - delay));
  let ofZone = saturate(weight * own.x / max(amounts.cover, 1e-6));
  amounts.base = mix(under.base, own.z, ofZone);
  amounts.top = mix(under.top, own.w, ofZone);
  amounts.stride = min(under.stride, max(max(beyond - zone.edge, -outside), EDGE_STRIDE * zone.edge / (abs(own.x - under.cover) + 0.01) + LEAST_EDGE_STRIDE_METERS));
  if (own.x > 0.0) {
    amounts.outside = min(under.outside, outside - 0.5 * zone.edge - UNBOUNDED_METERS * zone.limits.x);
    let fromCore = outside + zone.radius - min(CORE_FRACTION * zone.radius, WIDEST_CORE_METERS);
    amounts.fromFocus = select(under.fromFocus, min(under.fromFocus, fromCore), zone.radius > 0.0);
  }
  return amounts;
}

// The ground's wetness and snow cover. Behind a region that moves, they return to what lies under it along its trail.
fn groundWithZone(under: vec2f, zone: ZoneTerms, place: vec2f) -> vec2f {
  let along = saturate(dot(place - zone.center, zone.trail) / max(dot(zone.trail, zone.trail), 1.0));
  let behind = (1.0 - along * along) * zoneWeightAt(zone, place - along * zone.trail);
  return mix(under, zone.ground, max(zoneWeightAt(zone, place), behind));
}
