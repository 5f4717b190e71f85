// The colors of the three lights in a cloud. The numbers are tuned by eye, unless they say otherwise.

#import "../shape/layer.wgsl"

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
