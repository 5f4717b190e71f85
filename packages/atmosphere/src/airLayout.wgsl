// How the atmosphere's tables are laid out. Each mapping gives coordinates from 0 to 1, which stand for the centers
// of the first and last texels.

#import { AIR_TABLE } from "./airTableSize.ts"

// Transmittance to space: x by the height of `mu` over the horizon, densest there, and y by the distance to the horizon.
fn transmittanceCoordinates(radius: f32, thickness: f32, altitude: f32, mu: f32) -> vec2f {
  let horizon = horizonMu(radius, altitude);
  return sqrt(saturate2(vec2f((mu - horizon) / (1.0 - horizon), tangentSquared(radius, altitude) / tangentSquared(radius, thickness))));
}

// The square root of -mu at which the diffuse table ends: 25° down, where twilight is long over.
const DEEPEST_TWILIGHT = 0.65;

// Diffuse light: x by the light's `mu`, densest at the horizon, and y by altitude, densest at the ground.
fn diffuseCoordinates(thickness: f32, altitude: f32, mu: f32) -> vec2f {
  let root = sign(mu) * sqrt(abs(mu));
  return saturate2(vec2f((root + DEEPEST_TWILIGHT) / (1.0 + DEEPEST_TWILIGHT), sqrt(altitude / thickness)));
}

// The air table serves as both sky view and aerial perspective, and does not turn with the camera. In each panel:
//   x: the sine of half the azimuth from the light
//   y: ground rays from the nadir up to the horizon, then sky rays from there to the top of the air
// The panels lie in a row: AIR_SLICES distances from where the ray enters the air to where it ends, for each of these parts:
const AIR_EXTINCTION = 0;
const AIR_SUN = 1;
const AIR_MOON = 2;
// Extinction is the mean up to that distance, and a light's part is log₂ of the in-scatter over the opacity. These vary so
// slowly that few slices do. Extinction is stored per 1000 km.
const AIR_EXTINCTION_UNIT = 1e-6;

// The glow around a light is sharper than the texels, so a light's part is stored divided by this, and has `peaked` in
// alpha: the fraction that is the aerosol's single scattering, without its phase function.
fn aureoleShape(peaked: f32, cosine: f32, g: f32) -> f32 {
  return mix(1.0, cornetteShanks(cosine, vec3f(g)).x, peaked);
}

// Rows go by the tangent of half the elevation, which is nearly as even as the angle and needs no arc tangent.
fn halfTangent(sine: f32, cosine: f32) -> f32 {
  return sine / (1.0 + cosine);
}

// A ray's part in the air. Slices crowd around its lowest point, where the air is densest.
struct AirPath {
  start: f32,
  size: f32,
  // Signed square roots of the distance from the lowest point to each end.
  roots: vec2f,
}

fn airPath(radius: f32, thickness: f32, altitude: f32, mu: f32, endsOnGround: bool) -> AirPath {
  let inAir = max(crossings(radius, altitude, mu, thickness), vec2f(0.0));
  let end = max(select(inAir.y, crossings(radius, altitude, mu, 0.0).x, endsOnGround), inAir.x + 0.01);
  let lowest = clamp(-(radius + altitude) * mu, inAir.x, end);
  return AirPath(inAir.x, end - inAir.x, vec2f(-sqrt(lowest - inAir.x), sqrt(end - lowest)));
}

fn airDistanceAt(path: AirPath, coordinate: f32) -> f32 {
  let root = mix(path.roots.x, path.roots.y, coordinate);
  return root * abs(root) + path.roots.x * path.roots.x;
}

fn airCoordinateAt(path: AirPath, inAir: f32) -> f32 {
  let fromLowest = inAir - path.roots.x * path.roots.x;
  return saturate((sign(fromLowest) * sqrt(abs(fromLowest)) - path.roots.x) / max(path.roots.y - path.roots.x, 1e-3));
}
