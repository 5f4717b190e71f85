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
  openness: f32,
  // From 0 in a veil to 1 among cloudlets, whose sides the light comes and goes by.
  cellular: f32,
}

fn steepnessOf(sines: vec2f, cellular: f32) -> vec2f {
  return max(abs(sines), vec2f(mix(LEAST_SINES.x, LEAST_SINES.y, cellular)));
}

// The weights of the three lights, as `lightWeightsAt` gives them. `sines` are those of the light's elevation and the view's.
fn slabWeights(slab: Slab, view: vec3f, sines: vec2f) -> vec3f {
  let steepness = steepnessOf(sines, slab.cellular);
  let slant = mix(slab.own, slab.neighbor, NEIGHBOR_WEIGHT) / steepness.x;
  // A light from below the sheet sees it upside down.
  let cosines = Cosines(dot(view, welkin.keyDirection), abs(sines.x), sines.y * sign(sines.x));

  var weights = vec3f(0.0);
  let opacity = 1.0 - exp(-slab.alongRay);
  for (var quantile = 0.25; quantile < 1.0; quantile += 0.5) {
    let fromEye = -log(1.0 - quantile * opacity);
    let crossed = min(fromEye * steepness.y / max(slab.own, 1e-6), quantile + 0.1);
    let fromTop = select(crossed, 1.0 - crossed, sines.y > 0.0);
    let fromLit = select(1.0 - fromTop, fromTop, sines.x > 0.0);
    let toLight = fromLit * slant + SIDE_SHADE * slab.cellular * (1.0 - abs(sines.x)) * slab.shading;
    let depths = OpticalDepths(toLight, (1.0 - fromLit) * slab.own / steepness.x, max(slab.alongRay - fromEye, 0.0));
    let water = cloudSource(FIT, cloudscape.phase, cosines, depths, slab.openness);
    let key = mix(water, icePhase(cosines.viewToLight) * exp(-ICE_DIMMING * toLight), deck().ice);
    let fromAbove = fractionFromAbove((1.0 - cloudscape.phase.x) * slab.own * vec2f(fromTop, 1.0 - fromTop));
    weights += 0.5 * vec3f(key, fromAbove, 1.0 - fromAbove);
  }
  weights.x += (1.0 - deck().ice) * AUREOLE_GAIN * exp(-slab.alongRay / AUREOLE_OPTICAL_DEPTH) * henyeyGreenstein(cosines.viewToLight, AUREOLE_ANISOTROPY);
  return weights;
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
  let weights = slabWeights(Slab(own, opticalDepth, neighbor, neighbor, opennessOf(terms(), cover) * cellular, cellular), view, sines);
  return CloudLight(vec3f(weights.x * shadowFromAbove(place.offset), weights.yz), cover);
}
