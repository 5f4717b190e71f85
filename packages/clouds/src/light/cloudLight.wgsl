// The light at a point in a cloud: the key light by all orders of scattering, the sky above and the ground below.
// The numbers are tuned by eye.

#import "./fit.wgsl"
#import "./probes.wgsl"

// What the cloud around a place does to its light.
struct Surroundings {
  // The fraction of the key light that the shadow map lets through to the last tap toward it.
  keyShadow: f32,
  // Optical depths: away from the light, and along the view from the eye to where the cloud ends.
  awayFromLight: f32,
  wholeView: f32,
  // The fraction of the diffuse light that comes from above. The rest comes from below.
  fromAbove: f32,
}

fn mixSurroundings(a: Surroundings, b: Surroundings, weight: f32) -> Surroundings {
  let both = mix(vec4f(a.keyShadow, a.awayFromLight, a.wholeView, a.fromAbove), vec4f(b.keyShadow, b.awayFromLight, b.wholeView, b.fromAbove), weight);
  return Surroundings(both.x, both.y, both.z, both.w);
}

// The fraction of the key light that other decks let through to the top of this one, on its way to an offset.
fn shadowFromAbove(offset: vec3f) -> f32 {
  let place = placeAt(offset);
  let rise = deck().highest - place.altitude;
  let level = welkin.clouds.shadowSlope * rise;
  var shadow = 1.0;
  if (deck().highest < welkin.clouds.top) {
    shadow = farShadow(Place(offset + vec3f(level.x, rise, level.y), deck().highest, place.up)).g;
  }
  return shadow;
}

// In Eddington's solution, diffuse light is linear in the scaled optical depth, out to 2/3 past each face. `scaled` holds
// that above a point, and that below it.
fn fractionFromAbove(scaled: vec2f) -> f32 {
  return (scaled.y + 2.0 / 3.0) / (scaled.x + scaled.y + 4.0 / 3.0);
}

// The weight of the shadow map past the last tap, among separate clouds.
const SHADOW_MAP_WEIGHT = 0.8;
// A separate cloud also has the sky at its sides: how fast that light falls off with the scaled optical depth
// overhead, and its weight against the endless layer's solution.
const SIDE_LIGHT_FALLOFF = 0.35;
const SIDE_LIGHT_WEIGHT = 0.75;

// `probed` holds the first four probes, and `fromEye` is the optical depth up to the scatter point.
fn surroundingsOf(here: ScatterPoint, probed: vec4f, fromEye: f32) -> Surroundings {
  let openness = here.openness;
  let lastTap = here.offset + welkin.keyDirection * lightReach(openness) / terms().scale;
  let keyShadow = mix(shadowFromAbove(here.offset), farShadow(placeAt(lastTap)).g, SHADOW_MAP_WEIGHT * openness);
  let above = (1.0 - cloudscape.phase.x) * probed.z;
  let inLayer = fractionFromAbove((1.0 - cloudscape.phase.x) * probed.zw);
  let fromAbove = mix(inLayer, 0.85 / (1.0 + SIDE_LIGHT_FALLOFF * above) + 0.15 * inLayer, SIDE_LIGHT_WEIGHT * openness);
  return Surroundings(keyShadow, probed.x, fromEye + probed.y, fromAbove);
}

// Light spreads sideways among the lumps under an unbroken layer. So the optical depth away from the light is blended,
// by up to this weight, toward this fraction of that toward the light.
const LUMP_SMOOTHING = 0.8;
const LUMP_FRACTION = 0.03;
// The powder effect: on the lit side, a rim has less cloud around it to send light back than the body has. It fades at
// these rates with the optical depth under the surface, and with that toward the light.
const POWDER_FALLOFF = vec2f(0.3, 0.1);

fn keyLightAt(here: ScatterPoint, view: vec3f, around: Surroundings, fromEye: f32, toLight: f32) -> f32 {
  let light = welkin.keyDirection;
  let openness = here.openness;
  let awayFromLight = mix(around.awayFromLight, LUMP_FRACTION * toLight, LUMP_SMOOTHING * terms().variation * (1.0 - openness) * saturate(0.1 * toLight));
  let cosines = Cosines(dot(view, light), dot(here.place.up, light), dot(here.place.up, view));
  let source = cloudSource(FIT, cloudscape.phase, cosines, OpticalDepths(toLight, awayFromLight, max(around.wholeView - fromEye, 0.0)), openness);

  let nearRim = exp(-POWDER_FALLOFF.x * deck().extinction / terms().scale * max(-here.shape.signedDistance, 0.0) - POWDER_FALLOFF.y * toLight) * f32(here.shape.signedDistance < 100.0);
  return source * around.keyShadow * (1.0 - cloudscape.powder * openness * (0.3 - 0.3 * cosines.viewToLight) * nearRim);
}

// Ambient occlusion: a crease sees less of the sky and the ground. The change for each unit of bulge, in cumulus and in
// cumulonimbus, and the least that is left.
const OCCLUSION_GAIN = vec2f(0.8, 1.6);
const LEAST_VISIBILITY = 0.3;

// The weights of the key light, the light from above and the light from below.
fn lightWeightsAt(here: ScatterPoint, view: vec3f, around: Surroundings, fromEye: f32, toLight: f32) -> vec3f {
  let visibility = max(1.0 + terms().variation * terms().heaped * mix(OCCLUSION_GAIN.x, OCCLUSION_GAIN.y, terms().towering) * here.shape.bulge, LEAST_VISIBILITY);
  return vec3f(keyLightAt(here, view, around, fromEye, toLight), visibility * vec2f(around.fromAbove, 1.0 - around.fromAbove));
}
