// The light at a point in a cloud: the key light by all orders of scattering, the sky above and the ground below.
// The numbers are tuned by eye, unless they say otherwise.

#import "../volumes/volumes.wgsl"
#import "./fit.wgsl"

// The first tap's length. Later ones grow by a fixed ratio.
const FIRST_TAP_METERS = 25.0;
// How far taps go among separate clouds, and through an unbroken layer. The shadow map knows the rest.
const TAP_REACH_METERS = vec2f(2500.0, 30000.0);
// Taps read every level of detail within the first of these distances, one within the second, and none beyond.
const TAP_DETAIL_METERS = vec2f(50.0, 300.0);

// A point at which a ray scatters.
struct ScatterPoint {
  offset: vec3f,
  // The same in the moving air.
  point: vec3f,
  place: Place,
  region: Region,
  shape: Shape,
  detail: f32,
  jitter: f32,
}

// The optical depth from a scatter point along a direction, out to `reach`.
fn opticalDepthFrom(here: ScatterPoint, direction: vec3f, taps: f32, first: f32, reach: f32) -> f32 {
  let ofVolumes = volumesOpticalDepthAlong(here.offset, direction, 2.0 * taps, here.jitter);
  let mu = dot(here.place.up, direction);
  let span = layerSpan(here.place.altitude, mu);
  if (layer.extinction <= 0.0 || span.y <= span.x) {
    return ofVolumes;
  }
  let size = min(span.y - span.x, reach);
  let ratio = pow(max(size / first, taps), 1.0 / max(taps - 1.0, 1.0));
  var shape = here.shape;
  var meters = 0.0;
  var near = 0.0;
  var far = size * pow(ratio, 1.0 - taps);
  for (var tap = 0.0; tap < taps; tap += 1.0) {
    let along = span.x + far;
    var point = here.point + direction * along;
    point.y = altitudeAlong(welkin.planetRadius, here.place.altitude, mu, along);
    let last = shape;
    shape = layerShapeAt(point, here.region, select(min(here.detail, f32(far < TAP_DETAIL_METERS.y)), here.detail, far < TAP_DETAIL_METERS.x));
    meters += meanDensity(last, shape) * (far - near);
    near = far;
    far *= ratio;
  }
  return ofVolumes + layer.extinction * meters;
}

fn scatterPointAt(offset: vec3f, detail: f32, jitter: f32) -> ScatterPoint {
  var here = ScatterPoint(offset, inAir(offset), placeAt(offset), regionAt(offset), NO_CLOUD, detail, jitter);
  if (layer.extinction > 0.0) {
    here.shape = layerShapeAt(here.point, here.region, detail);
  }
  return here;
}

// What the cloud around a place does to its light.
struct Surroundings {
  // From 0 in an endless layer to 1 in a separate cloud.
  openness: f32,
  // How far taps go toward the light, and the fraction of the light that the shadow map lets through to there.
  reach: f32,
  keyShadow: f32,
  // Optical depths: away from the light, and along the view from the eye to where the cloud ends.
  awayFromLight: f32,
  wholeView: f32,
  // The fraction of the diffuse light that comes from above. The rest comes from below.
  fromAbove: f32,
}

fn mixSurroundings(a: Surroundings, b: Surroundings, weight: f32) -> Surroundings {
  let first = mix(vec3f(a.openness, a.reach, a.keyShadow), vec3f(b.openness, b.reach, b.keyShadow), weight);
  let rest = mix(vec3f(a.awayFromLight, a.wholeView, a.fromAbove), vec3f(b.awayFromLight, b.wholeView, b.fromAbove), weight);
  return Surroundings(first.x, first.y, first.z, rest.x, rest.y, rest.z);
}

// The first tap's length away from the light, along the view, and up or down. These take one or two taps.
const AWAY_TAP_METERS = 250.0;
const VIEW_TAP_METERS = 100.0;
const VERTICAL_TAP_METERS = 120.0;
// How far taps go up and down in a separate cloud.
const VERTICAL_REACH_METERS = 700.0;
// The weight of the shadow map past the last tap, among separate clouds.
const SHADOW_MAP_WEIGHT = 0.8;
// A separate cloud also has the sky at its sides: how fast that light falls off with the scaled optical depth
// overhead, and its weight against the endless layer's solution.
const SIDE_LIGHT_FALLOFF = 0.35;
const SIDE_LIGHT_WEIGHT = 0.75;

// `fromEye` is the optical depth up to the scatter point.
fn surroundingsOf(here: ScatterPoint, view: vec3f, fromEye: f32) -> Surroundings {
  let isInLayer = here.place.altitude > layer.base - 1.0 && here.place.altitude < layer.top + 1.0;
  let openness = select(1.0, layer.openness, isInLayer);
  let reach = mix(TAP_REACH_METERS.y, TAP_REACH_METERS.x, sqrt(openness));
  let lastTap = here.offset + welkin.keyDirection * reach;
  let keyShadow = mix(1.0, farShadow(placeAt(lastTap)).g, SHADOW_MAP_WEIGHT * openness);
  let awayFromLight = opticalDepthFrom(here, -welkin.keyDirection, 2.0, AWAY_TAP_METERS, 0.5 * reach);
  let alongView = opticalDepthFrom(here, view, 2.0, VIEW_TAP_METERS, 0.25 * reach);

  let height = mix(TAP_REACH_METERS.y, VERTICAL_REACH_METERS, sqrt(openness));
  let above = (1.0 - layer.phase.x) * opticalDepthFrom(here, here.place.up, 2.0, VERTICAL_TAP_METERS, height);
  let below = (1.0 - layer.phase.x) * opticalDepthFrom(here, -here.place.up, 1.0, VERTICAL_TAP_METERS, height);
  // In Eddington's solution, diffuse light is linear in the scaled optical depth, out to 2/3 past each face.
  let inLayer = (below + 2.0 / 3.0) / (above + below + 4.0 / 3.0);
  let fromAbove = mix(inLayer, 0.85 / (1.0 + SIDE_LIGHT_FALLOFF * above) + 0.15 * inLayer, SIDE_LIGHT_WEIGHT * openness);
  return Surroundings(openness, reach, keyShadow, awayFromLight, fromEye + alongView, fromAbove);
}

// Light spreads sideways among the lumps under an unbroken layer. So the optical depth away from the light is blended,
// by up to this weight, toward this fraction of that toward the light.
const LUMP_SMOOTHING = 0.8;
const LUMP_FRACTION = 0.03;
// The powder effect: on the lit side, a rim has less cloud around it to send light back than the body has. It fades at
// these rates with the optical depth under the surface, and with that toward the light.
const POWDER_FALLOFF = vec2f(0.3, 0.1);

fn keyLightAt(here: ScatterPoint, view: vec3f, around: Surroundings, fromEye: f32) -> f32 {
  let light = welkin.keyDirection;
  let openness = around.openness;
  let toLight = opticalDepthFrom(here, light, layer.lightTaps, FIRST_TAP_METERS, around.reach);
  let awayFromLight = mix(around.awayFromLight, LUMP_FRACTION * toLight, LUMP_SMOOTHING * layer.variation * (1.0 - openness) * saturate(0.1 * toLight));
  let cosines = Cosines(dot(view, light), dot(here.place.up, light), dot(here.place.up, view));
  let source = cloudSource(FIT, layer.phase, cosines, OpticalDepths(toLight, awayFromLight, max(around.wholeView - fromEye, 0.0)), openness);

  let nearRim = exp(-POWDER_FALLOFF.x * layer.extinction * max(-here.shape.signedDistance, 0.0) - POWDER_FALLOFF.y * toLight) * f32(here.shape.signedDistance < 100.0);
  return source * around.keyShadow * (1.0 - layer.powder * openness * (0.3 - 0.3 * cosines.viewToLight) * nearRim);
}

// Ambient occlusion: a crease sees less of the sky and the ground. The change for each unit of bulge, in cumulus and in
// cumulonimbus, and the least that is left.
const OCCLUSION_GAIN = vec2f(0.8, 1.6);
const LEAST_VISIBILITY = 0.3;

// The weights of the key light, the light from above and the light from below.
fn lightWeightsAt(here: ScatterPoint, view: vec3f, around: Surroundings, fromEye: f32) -> vec3f {
  let visibility = max(1.0 + layer.variation * layer.heaped * mix(OCCLUSION_GAIN.x, OCCLUSION_GAIN.y, layer.towering) * here.shape.bulge, LEAST_VISIBILITY);
  return vec3f(keyLightAt(here, view, around, fromEye), visibility * vec2f(around.fromAbove, 1.0 - around.fromAbove));
}

// The fraction of the sunlight on level ground that reaches a cloud's shade from its lit neighbors, at full cover.
const NEIGHBOR_LIGHT = 0.25;
// The tables weigh the sky by the cosine, but a cloud's sides face the horizon, which is this much brighter.
// `npm run fit -- sky-light` compares it with path tracing.
const SKY_LIGHT = 1.1;
// Much of the ground under a cloud lies in its shadow, and the air between dulls its color and turns it blue.
const GROUND_LIGHT = vec3f(0.32, 0.38, 0.5);
const GROUND_DESATURATION = 0.7;
// Three wavelengths redden a low sun more than a spectrum does. This much of red's lead over green is given back.
const LOW_SUN_TINT = vec3f(0.0, 0.13, 0.03);
// The sines of the key light's elevation over which a closed deck comes to mix its colors.
const MIXING_SINES = vec2f(0.05, 0.25);

// The radiance of cloud at a place, from the weights of its three lights.
fn cloudRadiance(weights: vec3f, place: Place) -> vec3f {
  let daylight = daylightAt(place);
  let neighbors = NEIGHBOR_LIGHT * layer.cover * layer.openness * daylight.key * sqrt(max(dot(place.up, welkin.keyDirection), 0.02)) / PI;
  let ground = daylightAt(atAltitude(place, 0.0)).below;
  // A closed deck throws light back up, which about doubles the sky's own.
  let sky = SKY_LIGHT * (2.0 - layer.openness) * clearSkyLight(place);
  let key = daylight.key + LOW_SUN_TINT * max(daylight.key.r - daylight.key.g, 0.0);
  let fromAbove = weights.x * key + weights.y * (sky + neighbors);
  // What comes down through a closed deck is sunlight and sky light well mixed, and not patches of each.
  let onTop = sky + daylight.keyOnLevel + 1e-9;
  let mixing = (1.0 - layer.openness) * smoothstep(MIXING_SINES.x, MIXING_SINES.y, welkin.keyDirection.y) * weights.z / (weights.y + weights.z);
  return mix(fromAbove, onTop * luminance(fromAbove) / luminance(onTop), mixing) + weights.z * GROUND_LIGHT * mix(ground, vec3f(luminance(ground)), GROUND_DESATURATION);
}
