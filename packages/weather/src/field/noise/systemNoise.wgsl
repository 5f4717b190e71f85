// A planet's weather systems, by longitude and latitude, with the first and the last row on the poles. Each channel is
// close to a standard normal. All is tuned by eye, beside pictures from weather satellites.
//   r: systems, from 300 km up on the Earth    g: their bands and streaks    b: high cloud

#import "../shape/terms.wgsl"
#import "./octaves.wgsl"

const SYSTEM_ROWS = 1024.0;

// Cells are counted across the planet's diameter.
const SYSTEMS_LARGE = Octave(7.0, 0.5, 80u);
const SYSTEMS_MEDIUM = Octave(17.0, 0.5, 81u);
const SYSTEMS_SMALL = Octave(37.0, 0.42, 82u);
const BANDS_LARGE = Octave(73.0, 0.68, 83u);
const BANDS_MEDIUM = Octave(139.0, 0.58, 84u);
const BANDS_SMALL = Octave(251.0, 0.45, 85u);
// They stir the rest, as eddies do. Their weights are in radians.
const STIR_EAST = Octave(9.0, 0.03, 86u);
const STIR_NORTH = Octave(10.0, 0.018, 87u);

// The cloudiness of the three belts, with the latitude and the half-width of each in radians: where the trade winds meet,
// the subtropical highs, and the storm tracks.
const BELT_WEIGHTS = vec3f(0.75, -0.6, 0.4);
const BELT_LATITUDES = vec3f(0.08, 0.38, 0.98);
const BELT_WIDTHS = vec3f(0.09, 0.17, 0.25);
// The westerlies draw cloud out toward the pole and the east. This is the most that they shear it by, in radians.
const JET_SHEAR = 0.55;

// Each hemisphere has this many cyclones, between these latitudes, and each reaches this far. Angles are in radians.
const CYCLONES = 6.0;
const CYCLONE_LATITUDES = vec2f(0.66, 0.92);
const CYCLONE_RADIUS = 0.3;
const CYCLONE_SALT = 88u;
// How far one winds the cloud up at its center, and the weight of its front, with the dry slot behind that.
const CYCLONE_WINDING = vec2f(2.0, 6.0);
const FRONT_WEIGHT = 1.1;

fn sphereNoise(angles: vec2f, octave: Octave, seed: u32) -> f32 {
  let direction = vec3f(cos(angles.y) * vec2f(cos(angles.x), sin(angles.x)), sin(angles.y));
  return perlin3(0.5 + 0.499 * direction, octave, seed);
}

// A longitude and a latitude as they were before the nearest cyclone wound them up, and the cloud of its front.
fn unwound(angles: vec2f, seed: u32) -> vec3f {
  let side = select(-1.0, 1.0, angles.y > 0.0);
  let sectors = angles.x * (CYCLONES / 6.2831853);
  let sector = floor(sectors);
  let cell = vec3i(i32(sector - CYCLONES * floor(sector / CYCLONES)), i32(side + 1.0), 0);
  let random = latticePoint(cell, vec3i(i32(CYCLONES)), latticeKey(seed, CYCLONE_SALT));
  let latitude = mix(CYCLONE_LATITUDES.x, CYCLONE_LATITUDES.y, random.x);
  let stretch = vec2f(1.0 / cos(latitude), side);
  let offset = vec2f((sectors - sector - 0.5) * (6.2831853 / CYCLONES), angles.y - side * latitude) / stretch;
  let radii = length(offset) / CYCLONE_RADIUS;
  let inside = saturate(1.0 - radii);
  let winding = mix(CYCLONE_WINDING.x, CYCLONE_WINDING.y, random.y) * inside * inside * inside;
  let turned = offset * cos(winding) + vec2f(offset.y, -offset.x) * sin(winding);
  let heading = 0.2 + random.z;
  let across = dot(turned, vec2f(sin(heading), -cos(heading))) / (length(offset) + 0.01);
  return vec3f(angles + (turned - offset) * stretch, FRONT_WEIGHT * across * smoothstep(0.0, 0.7, inside));
}

fn systemTexel(point: vec2f, seed: u32) -> vec4f {
  let latitude = 3.1415927 * (0.5 - (point.y * SYSTEM_ROWS - 0.5) / (SYSTEM_ROWS - 1.0));
  let here = vec2f(6.2831853 * point.x, latitude);
  // Longitude means nothing on a pole, so nothing is stirred there.
  let stirred = here + sqrt(max(cos(latitude), 0.0)) * vec2f(sphereNoise(here, STIR_EAST, seed), sphereNoise(here, STIR_NORTH, seed));
  let before = unwound(stirred, seed);
  let angles = vec2f(before.x - JET_SHEAR * smoothstep(0.25, 1.1, abs(before.y)), before.y);

  let fromBelts = (vec3f(before.y, abs(before.y), abs(before.y)) - BELT_LATITUDES) / BELT_WIDTHS;
  let belts = dot(BELT_WEIGHTS, exp(-fromBelts * fromBelts));
  let medium = sphereNoise(angles, SYSTEMS_MEDIUM, seed);
  let small = sphereNoise(angles, SYSTEMS_SMALL, seed);
  let systems = belts + before.z + sphereNoise(angles, SYSTEMS_LARGE, seed) + medium + small;
  let streaks = sphereNoise(angles, BANDS_LARGE, seed);
  let bands = streaks + sphereNoise(stirred, BANDS_MEDIUM, seed) + sphereNoise(here, BANDS_SMALL, seed);
  return vec4f(0.5 + CHANNEL_DEVIATION * vec3f(systems, bands, 0.8 * systems - small + 0.7 * streaks), 0.0);
}
