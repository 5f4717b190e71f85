// How the atmosphere's tables are laid out. Each mapping gives coordinates from 0 to 1, which stand for the centers
// of the first and last texels.

#import { AIR_TABLE } from "./airTableSize.ts"

// Transmittance to space, after Bruneton and Neyret 2008: x by the distance to the top, y by that to the horizon.
fn transmittanceCoordinates(radius: f32, thickness: f32, altitude: f32, mu: f32) -> vec2f {
  let topToHorizon = sqrt(tangentSquared(radius, thickness));
  let toHorizon = sqrt(tangentSquared(radius, altitude));
  let shortest = thickness - altitude;
  let toTop = crossings(radius, altitude, mu, thickness).y;
  return saturate2(vec2f((toTop - shortest) / (toHorizon + topToHorizon - shortest), toHorizon / topToHorizon));
}

// The square root of -mu at which the diffuse table ends: 25° down, where twilight is long over.
const DEEPEST_TWILIGHT = 0.65;

// Diffuse light: x by the light's `mu`, densest at the horizon, and y by altitude, densest at the ground.
fn diffuseCoordinates(thickness: f32, altitude: f32, mu: f32) -> vec2f {
  let root = sign(mu) * sqrt(abs(mu));
  return saturate2(vec2f((root + DEEPEST_TWILIGHT) / (1.0 + DEEPEST_TWILIGHT), sqrt(altitude / thickness)));
}

// The air table serves as both sky view and aerial perspective, and does not turn with the camera.
//   x: the sine of half the azimuth from the light
//   y: ground rays from the nadir up to the horizon, then sky rays from there to the top of the air
//   z: AIR_SLICES distances from where the ray enters the air to where it ends, for each of these parts:
const AIR_EXTINCTION = 0;
const AIR_SUN = 1;
const AIR_MOON = 3;
// A light has two parts: all but the aerosol's single scattering, then that without its phase function. Each holds
// in-scatter over opacity, and extinction is the mean up to that distance. These vary so slowly that few slices do.
// Extinction is stored per 1000 km.
const AIR_EXTINCTION_UNIT = 1e-6;

// The elevations of the horizon and of the last ray that meets air.
fn airElevations(radius: f32, thickness: f32, altitude: f32) -> vec2f {
  let horizon = -atan2(sqrt(tangentSquared(radius, altitude)), radius);
  let limb = -atan2(sqrt(max(tangentSquared(radius + thickness, altitude - thickness), 0.0)), radius + thickness);
  return vec2f(horizon, select(0.5 * PI, limb, altitude > thickness));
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
