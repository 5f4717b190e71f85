// The light in a sheet. It is thin, so its optical depths follow from two columns of the field: the one that the ray
// meets, and one toward the light. The numbers are tuned by eye.

#import "../trace/quarters.wgsl"
#import "./cirrus.wgsl"
#import "./cloudLight.wgsl"
#import "./radiance.wgsl"

// The second column lies at most this far off in the field, which is a third of a cell, and counts by this weight.
const NEIGHBOR_METERS = 80.0;
const NEIGHBOR_WEIGHT = 0.6;
// A path counts as at least this steep, as a sine: in a veil, and among cloudlets, whose sides it leaves by.
const LEAST_SINES = vec2f(0.06, 0.4);
// The fraction of the neighbor's column that a level light must cross first.
const SIDE_SHADE = 0.9;
// The optical depth along a sheet, over that through it: in a veil, and among cloudlets.
const LEVEL_DEPTHS = vec2f(50.0, 1.2);
// How fast the beam dims in ice for each unit of optical depth. Most of what ice scatters goes on with the beam.
const ICE_DIMMING = 0.2;
// The watery sun: light that droplets have only diffracted, in a narrow lobe. It fades far more slowly than the beam, to
// 1/e with this optical depth, because it comes by the thin places that any real sheet has.
const AUREOLE_ANISOTROPY = 0.97;
const AUREOLE_GAIN = 0.02;
const AUREOLE_OPTICAL_DEPTH = 10.0;

// Straight through the sheet, at a place in the field.
fn columnOpticalDepth(level: vec2f, locale: Locale) -> f32 {
  let excess = sheetExcess(terms(), sampleColumn(terms(), level, locale), locale);
  return deck().extinction * sheetFill(terms(), excess) * (locale.top - locale.base) / terms().scale;
}

// A piece of a sheet that a ray goes through.
struct Slab {
  // Optical depths: straight through it, along the ray, and straight through its neighbor toward the light.
  own: f32,
  alongRay: f32,
  neighbor: f32,
  // That of what stands in the way of a level light.
  shading: f32,
  // From 0 in a veil to 1 among cloudlets, whose sides the light comes and goes by.
  cellular: f32,
}

fn steepnessOf(sines: vec2f, cellular: f32) -> vec2f {
  return max(abs(sines), vec2f(mix(LEAST_SINES.x, LEAST_SINES.y, cellular)));
}

// From the top, as a fraction of the slab: where a ray has met this much cloud. `sine` is that of its elevation.
fn depthInSlab(slab: Slab, fromEye: f32, sine: f32) -> f32 {
  let crossed = saturate(fromEye * steepnessOf(vec2f(sine), slab.cellular).x / max(slab.own, 1e-6));
  return select(crossed, 1.0 - crossed, sine > 0.0);
}

fn slabDepthToLight(slab: Slab, fromTop: f32, sine: f32) -> f32 {
  let slant = mix(slab.own, slab.neighbor, NEIGHBOR_WEIGHT) / steepnessOf(vec2f(sine), slab.cellular).x;
  return select(1.0 - fromTop, fromTop, sine > 0.0) * slant + SIDE_SHADE * slab.cellular * (1.0 - abs(sine)) * slab.shading;
}

// That of the last place at which a march would light the slab.
fn slabNeighborhood(slab: Slab, sines: vec2f) -> Neighborhood {
  let fromEye = min(quarterDepth(3, 0.5), slab.alongRay);
  let fromTop = depthInSlab(slab, fromEye, sines.y);
  let toLight = slabDepthToLight(slab, fromTop, sines.x);
  let slants = slab.own / steepnessOf(vec2f(sines.x, sqrt(saturate(1.0 - sines.x * sines.x))), slab.cellular);
  let level = slab.own * LEVEL_DEPTHS.x * pow(LEVEL_DEPTHS.y / LEVEL_DEPTHS.x, slab.cellular);
  let against = slants * vec2f(select(fromTop, 1.0 - fromTop, sines.x > 0.0), 1.0 - fromTop);
  return Neighborhood(vec3f(toLight, slants.y * fromTop, level), vec3f(against, level), toLight, slab.alongRay - fromEye, slab.alongRay);
}

// The weights of the three lights, as `lightWeightsAt` gives them.
fn slabWeights(slab: Slab, view: vec3f, up: vec3f) -> vec3f {
  let sines = vec2f(dot(up, welkin.keyDirection), dot(up, view));
  let cosine = dot(view, welkin.keyDirection);
  let scattering = multipleScattering(slabNeighborhood(slab, sines), view, up);
  let weights = quarterWeights(opacityOfBodies(slab.alongRay));
  var key = (1.0 - deck().ice) * AUREOLE_GAIN * exp(-slab.alongRay / AUREOLE_OPTICAL_DEPTH) * henyeyGreenstein(cosine, AUREOLE_ANISOTROPY);
  for (var i = 0; i < 4; i++) {
    let toLight = slabDepthToLight(slab, depthInSlab(slab, min(quarterDepth(i, 0.5), slab.alongRay), sines.y), sines.x);
    key += weights[i] * mix(cloudSource(scattering.gains, cosine, toLight), icePhase(cosine) * exp(-ICE_DIMMING * toLight), deck().ice);
  }
  return vec3f(key, scattering.fromAbove, 1.0 - scattering.fromAbove);
}

// The same for all of a ray's optical depth in the sheet.
fn sheetLightAlong(view: vec3f, meters: f32, opticalDepth: f32) -> CloudLight {
  let place = placeAt(view * meters);
  let spot = spotAt(levelOf(place.offset));
  let locale = spot.locale;
  let sines = vec2f(dot(place.up, welkin.keyDirection), dot(place.up, view));
  let cellular = cellularityOf(terms());
  let steepness = steepnessOf(sines, cellular);
  let run = min(0.5 * terms().flatness * (locale.top - locale.base) / steepness.x, NEIGHBOR_METERS);
  let own = max(columnOpticalDepth(spot.level, locale), 0.5 * min(opticalDepth * steepness.y, 2.0));
  let neighbor = columnOpticalDepth(spot.level + run * headingInChart(welkin.keyDirection, place.up, turnAt(levelOf(place.offset))), locale);
  let cover = spot.amounts.cover;
  let weights = slabWeights(Slab(own, opticalDepth, neighbor, neighbor, cellular), view, place.up);
  return CloudLight(vec3f(weights.x * shadowFromAbove(place.offset), weights.yz), cover);
}
