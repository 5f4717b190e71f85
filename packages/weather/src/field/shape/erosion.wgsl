// A cloud's surface: crisp cauliflower where it is firm, and soft wisps where it is not. The numbers are tuned by eye.

#import "./body.wgsl"
#import "./column.wgsl"
#import "./density.wgsl"
#import "./profile.wgsl"
#import "./terms.wgsl"

// A cloud firms up over this range of meters inside its side. Scraps far from its core are evaporating.
const FIRM_METERS = vec2f(-180.0, 120.0);
// The meters inside the outline count too, by this weight, so that the top of a wide cloud is firm.
const FIRM_CORE_WEIGHT = 0.3;
// How far a standard deviation of the bases' noise shifts that range, so that clouds differ.
const FIRM_SPREAD_METERS = 60.0;

// 1 on a rising top, and 0 where a cloud trails off.
fn firmnessOf(layer: LayerTerms, column: Column, profile: Profile, ice: f32) -> f32 {
  let inside = -(profile.side + FIRM_CORE_WEIGHT * profile.outline + FIRM_SPREAD_METERS * column.field.a);
  return layer.heaped * aloftAt(profile) * rampOver(FIRM_METERS, inside) * (1.0 - ice);
}

// The rim of a firm surface and of a soft one, and what a storm and ice add to that.
const FIRM_RIM_METERS = 4.0;
const SOFT_RIM_METERS = ByKind(130.0, 25.0);
const TOWERING_RIM_METERS = 220.0;
const ICE_RIM_METERS = 220.0;

fn rimOf(layer: LayerTerms, firmness: f32, ice: f32) -> f32 {
  return mix(FIRM_RIM_METERS, forKind(layer, SOFT_RIM_METERS) + TOWERING_RIM_METERS * layer.towering + ICE_RIM_METERS * ice, squared(1.0 - firmness));
}

// The range over which the swirl displaces the detail east, up and north, and the fraction of it that firm cloud resists.
const TEAR_METERS = 150.0 * vec3f(1.0, 0.3, -1.0);
const TEAR_RESISTANCE = 0.8;

// The displacement that draws the detail out into wisps.
fn tearOf(swirl: vec2f, firmness: f32) -> vec3f {
  return (1.0 - TEAR_RESISTANCE * firmness) * TEAR_METERS * swirl.xyx;
}

// How far the detail moves the surface, from its lowest value to its highest.
const DETAIL_RELIEF_METERS = 330.0;
// The fractions of that by which it can push the surface out, and cut into it.
const DETAIL_REACH_OUT = 0.75;
const DETAIL_REACH_IN = 0.5;
// It meets more resistance the further it stands out, or its reach would cut it off like a knife. There the distance counts this much more.
const DETAIL_RESISTANCE = 0.3;
// Each level of detail is this many times finer than the last, with this fraction of its relief: in wisps, and in cauliflower.
const DETAIL_LACUNARITY = 4.0;
const DETAIL_GAIN = vec2f(0.62, 0.52);
// The fraction of the firmness that each level loses, since the finest detail is wispy everywhere.
const DETAIL_SOFTENING = 0.12;
// In repeats: how far each level's wisps displace the next level, which hides its repeat.
const DETAIL_WARP = 0.15;
// The weight of the detail in the bulge: in wisps, and in cauliflower.
const DETAIL_BULGE = vec2f(0.12, 0.9);
// The levels that are too fine to see widen the rim instead, by this fraction of their relief.
const UNSEEN_DETAIL_BLUR = 0.35;
// Dry air is stirred deep into a heap. From close by, no place in one counts as deeper than this fraction of the
// relief, so that the detail opens holes all through it.
const STIRRED_DEPTH = 0.14;
// The fraction of an eroded signed distance that is surely clear.
const ERODED_STRIDE = 0.2;

// Halfway to ice the detail has faded out, and it comes back as fibers. They repeat after this length, with this multiple
// of its relief, and change the logarithm of the water by this much from the noise's lowest value to its highest.
const FIBER_METERS = 4.0 * DETAIL_METERS;
const FIBER_RELIEF = 1.6;
const FIBER_CONTRAST = 4.0;
// They change this much more slowly along their length.
const FIBER_SQUASH = 0.3;
// They lie flattest at the top, and would stand upright half this far under it. A standard deviation of `sway` lifts them this much.
const FIBER_BEND_METERS = 9000.0;
const FIBER_SWAY_METERS = 50.0;

fn fibrousnessOf(ice: f32) -> f32 {
  return max(2.0 * ice - 1.0, 0.0);
}

// Ice falls through the wind's shear, which draws it out. `overTop` is the point's height over the layer's top.
fn fiberPoint(layer: LayerTerms, rising: vec3f, overTop: f32, sway: f32) -> vec3f {
  let level = rising.xz - layer.shear * (overTop * (1.0 + overTop / FIBER_BEND_METERS) + FIBER_SWAY_METERS * sway);
  return vec3f(level.x, FIBER_SQUASH * rising.y, level.y);
}

// `detail` is how many levels of detail to add, and fades each in turn.
fn eroded(layer: LayerTerms, shape: Shape, point: vec3f, firmness: f32, ice: f32, detail: f32, seam: Seam) -> Shape {
  let fibrous = fibrousnessOf(ice);
  let relief = DETAIL_RELIEF_METERS * layer.erosion * (max(1.0 - 2.0 * ice, 0.0) + FIBER_RELIEF * fibrous);
  let stirring = layer.heaped * layer.variation * saturate(detail - 1.5) * (1.0 - ice);
  let body = max(shape.signedDistance, -(STIRRED_DEPTH * DETAIL_RELIEF_METERS + 0.5 * shape.rim) / max(stirring, 1e-3));
  let isBeyond = body > DETAIL_REACH_OUT * relief;
  let isBuried = -body > DETAIL_REACH_IN * relief + shape.rim;
  if (detail <= 0.0 || isBeyond || isBuried) {
    return shape;
  }
  let gain = mix(DETAIL_GAIN.x, DETAIL_GAIN.y, firmness);
  let standing = max(body, 0.0) / max(DETAIL_REACH_OUT * relief, 1e-3);
  let resisted = body * (1.0 + DETAIL_RESISTANCE * squared(standing));
  var bulge = 0.0;
  var grain = 0.0;
  var amplitude = 1.0;
  let period = select(DETAIL_METERS, FIBER_METERS, fibrous > 0.0);
  var coordinates = point / period;
  var shift = shiftOf(seam) / period;
  // It stops where the levels that are left cannot reach the point.
  for (var level = 0.0; level < detail && resisted - relief * bulge < relief * amplitude; level += 1.0) {
    let fine = readDetail(coordinates, shift, seam.away);
    let noise = mix(fine.g, fine.r, firmness * (1.0 - DETAIL_SOFTENING * level));
    let faded = min(detail - level, 1.0) * (noise - 0.5);
    bulge += amplitude * faded;
    grain += min(level, amplitude / gain) * faded;
    amplitude *= gain;
    coordinates = coordinates.zyx * DETAIL_LACUNARITY + DETAIL_WARP * fine.g;
    shift = shift.zyx * DETAIL_LACUNARITY;
  }
  let blur = UNSEEN_DETAIL_BLUR * relief * max(pow(gain, detail) - gain * gain * gain, 0.0);
  let signedDistance = resisted - relief * bulge - 0.5 * blur;
  let stride = min(shape.stride, ERODED_STRIDE * signedDistance);
  let water = min(shape.water * exp(FIBER_CONTRAST * fibrous * layer.erosion * bulge), 1.0);
  return Shape(signedDistance, shape.rim + blur, shape.bulge + mix(DETAIL_BULGE.x, DETAIL_BULGE.y, firmness) * bulge * layer.erosion, stride, water, grain * layer.erosion);
}
