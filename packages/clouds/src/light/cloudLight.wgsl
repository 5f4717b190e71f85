// The light at a point in a cloud: the key light by all orders of scattering, the sky above and the ground below.
// The numbers are tuned by eye.

#import "./probes.wgsl"

// What the cloud around a place does to its light.
struct Surroundings {
  // The fraction of the key light that the shadow map lets through to the last tap toward it.
  keyShadow: f32,
  scattering: MultipleScattering,
}

// Two of them wait through a ray's probes, as half floats.
fn packSurroundings(around: Surroundings) -> vec3u {
  let gains = around.scattering.gains;
  return vec3u(pack2x16float(gains.xy), pack2x16float(gains.zw), pack2x16float(vec2f(around.keyShadow, around.scattering.fromAbove)));
}

fn mixSurroundings(a: vec3u, b: vec3u, weight: f32) -> Surroundings {
  let gains = mix(vec4f(unpack2x16float(a.x), unpack2x16float(a.y)), vec4f(unpack2x16float(b.x), unpack2x16float(b.y)), weight);
  let rest = mix(unpack2x16float(a.z), unpack2x16float(b.z), weight);
  return Surroundings(rest.x, MultipleScattering(gains, rest.y));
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

// The weight of the shadow map past the last tap, among separate clouds.
const SHADOW_MAP_WEIGHT = 0.8;

fn surroundingsOf(here: ScatterPoint, view: vec3f, around: Neighborhood) -> Surroundings {
  let openness = here.openness;
  let lastTap = here.offset + welkin.keyDirection * lightReach(openness) / terms().scale;
  // The voxel clouds' probes go all the way through them, and the map would count their shade again.
  let weight = SHADOW_MAP_WEIGHT * openness * f32(deck().extinction > 0.0 || cloudscape.deckCount > 0.0);
  let keyShadow = mix(shadowFromAbove(here.offset), farShadow(placeAt(lastTap)).g, weight);
  return Surroundings(keyShadow, multipleScattering(around, view, here.place.up));
}

// The powder effect: on the lit side, a rim has less cloud around it to send light back than the body has. It fades at
// these rates with the optical depth under the surface, and with that toward the light.
const POWDER_FALLOFF = vec2f(0.3, 0.1);

fn keyLightAt(here: ScatterPoint, view: vec3f, around: Surroundings, toLight: f32) -> f32 {
  let cosine = dot(view, welkin.keyDirection);
  let source = cloudSource(around.scattering.gains, cosine, toLight);
  let nearRim = exp(-POWDER_FALLOFF.x * deck().extinction / terms().scale * max(-here.shape.signedDistance, 0.0) - POWDER_FALLOFF.y * toLight) * f32(here.shape.signedDistance < 100.0);
  // Thin cloud is all rim, and would only turn dull.
  let powder = cloudscape.powder * here.openness * squared(here.shape.water) * (0.5 - 0.5 * cosine);
  return source * around.keyShadow * (1.0 - powder * nearRim);
}

// Ambient occlusion: a crease sees less of the sky and the ground. The change for each unit of bulge, in cumulus and in
// cumulonimbus, and the least that is left.
const OCCLUSION_GAIN = vec2f(0.8, 1.1);
const LEAST_VISIBILITY = 0.3;

// Bumps that are finer than the taps shade their creases from the key light. The change for each unit of grain, and the
// fraction of it that a storm's soft surface loses.
const GRAIN_SHADING = 0.7;
const TOWERING_SMOOTHNESS = 0.8;

// The weights of the key light, the light from above and the light from below.
fn lightWeightsAt(here: ScatterPoint, view: vec3f, around: Surroundings, toLight: f32) -> vec3f {
  let gains = vec2f(mix(OCCLUSION_GAIN.x, OCCLUSION_GAIN.y, terms().towering), GRAIN_SHADING * (1.0 - TOWERING_SMOOTHNESS * terms().towering));
  let visibility = max(1.0 + terms().variation * terms().heaped * gains * unpack2x16float(here.bumps), vec2f(LEAST_VISIBILITY));
  let fromAbove = around.scattering.fromAbove;
  return vec3f(visibility.y * keyLightAt(here, view, around, toLight), visibility.x * vec2f(fromAbove, 1.0 - fromAbove));
}
