// A cloud's body: billows push its profile's side in and out, and carve its base and its top.
// The numbers are tuned by eye.

#import "./column.wgsl"
#import "./profile.wgsl"
#import "./terms.wgsl"

struct Relief {
  // Meters by which the billows push the surface out.
  meters: f32,
  // A displacement, level and upward, with each part from -0.5 to 0.5.
  swirl: vec2f,
}

// How far each noise moves the surface, from its lowest value to its highest.
const BILLOW_RELIEF_METERS = 700.0;
const TOWER_RELIEF_METERS = 2500.0;
// The fraction of that range by which a billow can stand out. The noises do not reach their extremes.
const RELIEF_REACH = 0.36;
// A layer that is this heaped, or more, has billows in place of a sheet's lumps.
const BILLOWING_HEAPED = 0.5;
// A mature cell turns to ice over these heights, and ice spreads smoothly: it loses this fraction of its relief.
const ICE_HEIGHTS = vec2f(0.45, 0.7);
const ICE_SMOOTHING = 0.92;

// The most meters by which billows push a surface out.
fn reliefReach(layer: LayerTerms) -> f32 {
  return RELIEF_REACH * (BILLOW_RELIEF_METERS + TOWER_RELIEF_METERS * layer.towering);
}

// The bulge on a billow that stands out as far as any can.
const BILLOW_BULGE = 0.5;

fn bulgeOf(layer: LayerTerms, meters: f32) -> f32 {
  return BILLOW_BULGE * meters / reliefReach(layer);
}

// A tower is ice over this range of meters from an anvil, whatever its own age.
const ICE_METERS = vec2f(0.0, 600.0);

// From 0 in water cloud to 1 in an anvil.
fn iceAt(profile: Profile, maturity: f32) -> f32 {
  return max(maturity * rampOver(ICE_HEIGHTS, profile.height), 1.0 - rampOver(ICE_METERS, profile.anvil));
}

// A storm draws in stable air, which lies in smooth lumps until it has risen over these heights.
const LAMINAR_HEIGHTS = vec2f(0.05, 0.17);

// `rising` is a point in air that rises with the updraft. `laminar` is 1 where that does not billow.
fn reliefAt(layer: LayerTerms, rising: vec3f, ice: f32, laminar: f32, seam: Seam) -> Relief {
  var turrets = 0.0;
  if (layer.towering > 0.0) {
    let large = readBillows(rising, TOWER_METERS, seam);
    turrets = TOWER_RELIEF_METERS * layer.towering * (mix(large.r, large.g, laminar) - 0.5);
  }
  let noise = readBillows(rising, BILLOW_METERS, seam);
  let billows = BILLOW_RELIEF_METERS * (mix(noise.g, noise.r, saturate(layer.heaped / BILLOWING_HEAPED) * (1.0 - laminar)) - 0.5);
  return Relief((billows + turrets) * (1.0 - ICE_SMOOTHING * ice), noise.ba - 0.5);
}

struct Body {
  signedDistance: f32,
  // The same without the base's sharpening, which would have a march overshoot.
  clearance: f32,
}

// Billows settle to their usual size over this height above the base, from these multiples of it. A heap's base frays into scraps.
const BILLOW_GROWTH_METERS = 420.0;
const RELIEF_AT_BASE = ByKind(0.55, 1.5);
// How deep a crease cuts into the top, as a fraction of the unevenness, and the fraction of that which an anvil is spared.
const TOP_CARVING = ByKind(0.3, 0.5);
const ANVIL_FLATNESS = 0.6;
// The same for the base. Cumulus condenses at one level, so its base is flat, while sheets and storms hang in lumps.
const BASE_CARVING = ByKind(0.2, 0.04);
const TOWERING_BASE_CARVING = 0.09;
// How many times faster the density rises from a base than from a side: for sheets and storms, and for cumulus.
const BASE_SHARPNESS = 1.3;
const CUMULUS_BASE_SHARPNESS = 2.4;
// The base is drawn in this far, to leave room for the wisps that erosion hangs from it.
const WISP_ROOM_METERS = 40.0;
// With no variation the base and the top move out this far, so that the layer is at full density right to its bounds.
const SLAB_FILL_METERS = 600.0;

// A shelf has this fraction of the billows' relief, and its density rises this many times faster than a side's.
const SHELF_RELIEF = 0.08;
const SHELF_SHARPNESS = 2.5;

// How far billows and detail push an anvil or a shelf out at most.
const ANVIL_REACH_METERS = 450.0;

// From 0 at the base to 1 where billows have their full size.
fn aloftAt(profile: Profile) -> f32 {
  return smoothstep(0.0, BILLOW_GROWTH_METERS, -profile.base);
}

fn reliefGainAt(layer: LayerTerms, profile: Profile) -> f32 {
  return mix(mix(forKind(layer, RELIEF_AT_BASE), RELIEF_AT_BASE.sheet, layer.towering), 1.0, aloftAt(profile));
}

// Scud hangs under a storm, around this height over the layer's base, in creases that are this deep. Each further meter of
// crease thickens it by this much.
const SCUD_HEIGHT_METERS = 170.0;
const SCUD_CREASE_METERS = 330.0;
const SCUD_GROWTH = 0.16;
// It loses up to this much where the layer is no storm, or has less than this erosion.
const SCUD_LOSS_METERS = 1000.0;
const SCUD_EROSION = 0.5;

fn scudDistance(layer: LayerTerms, profile: Profile, relief: Relief) -> f32 {
  let scraps = abs(profile.lowest + SCUD_HEIGHT_METERS) + SCUD_GROWTH * (SCUD_CREASE_METERS + relief.meters);
  return max(scraps + SCUD_LOSS_METERS * (1.0 - layer.towering * layer.variation * min(layer.erosion / SCUD_EROSION, 1.0)), profile.side);
}

fn bodyOf(layer: LayerTerms, profile: Profile, relief: Relief, maturity: f32) -> Body {
  // Larger billows make a steeper slope, which is divided out so that this stays a distance.
  let gain = reliefGainAt(layer, profile);
  let side = (profile.side - relief.meters * gain) / max(gain, 1.0);

  // Billows only cut into the base and the top, so that no cloud leaves its layer.
  let crease = profile.unevenness * (0.5 - 0.5 * relief.meters / reliefReach(layer));
  let top = profile.top + crease * forKind(layer, TOP_CARVING) * (1.0 - ANVIL_FLATNESS * maturity);
  let base = profile.base + crease * (forKind(layer, BASE_CARVING) + TOWERING_BASE_CARVING * layer.towering);

  let sharpness = mix(BASE_SHARPNESS, CUMULUS_BASE_SHARPNESS, layer.heaped * (1.0 - layer.towering));
  let fill = SLAB_FILL_METERS * squared(squared(1.0 - layer.variation));
  let slab = max(top, sharpness * base + WISP_ROOM_METERS * layer.erosion) - fill;
  var others = UNBOUNDED_METERS;
  var shelf = UNBOUNDED_METERS;
  if (layer.towering > 0.0) {
    shelf = profile.shelf - SHELF_RELIEF * relief.meters;
    others = min(profile.anvil - relief.meters, scudDistance(layer, profile, relief));
  }
  return Body(min(max(side, slab), min(others, SHELF_SHARPNESS * shelf)), min(max(side, min(slab, max(top, base))), min(others, shelf)));
}
