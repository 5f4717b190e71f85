// The light of a flash, around the place where it starts. All is tuned by eye.

const FLASH_COLOR = vec3f(0.78, 0.8, 1.0);
// The distance at which its light on the ground has halved.
const SPREAD_METERS = 4000.0;
// The radius of the glow that diffuses out of the cloud, and the weights of its Gaussian core and its long tail.
const GLOW_METERS = 1500.0;
const GLOW_WEIGHTS = vec2f(1.6, 0.35);

fn flashAt(offset: vec3f) -> Flash {
  if (welkin.lightning.light <= 0.0) {
    return Flash();
  }
  let light = welkin.lightning.light;
  let toward = welkin.lightning.origin - welkin.eye - offset;
  let squares = dot(toward, toward) / vec2f(SPREAD_METERS * SPREAD_METERS, GLOW_METERS * GLOW_METERS);
  let glow = dot(GLOW_WEIGHTS, vec2f(exp(-squares.y), 1.0 / (1.0 + squares.y)));
  return Flash(FLASH_COLOR * (light / (1.0 + squares.x)), toward * inverseSqrt(dot(toward, toward) + 1.0), FLASH_COLOR * (light * glow));
}
