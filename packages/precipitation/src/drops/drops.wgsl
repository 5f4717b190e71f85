// Where a raindrop or a snowflake is, and how it is lit.

#import "../streaks/streak.wgsl"
#import { DROP_GRID } from "./dropGrid.ts"

// A drop blurs into a streak over this time, as it does for the eye.
const SHUTTER_SECONDS = vec2f(0.014, 0.003);
// The width of a drop and of a flake in the nearest layer. Further off, each stands for many, and grows. Tuned by eye.
const DROP_METERS = vec2f(0.0022, 0.009);
const GROWTH_PER_LAYER = 1.45;
// Anything nearer than this would fill the view.
const NEAREST_METERS = 0.5;

// The light of the lamps there, as the fog scatters it, for each unit of opacity.
fn lampLightAt(offset: vec3f) -> vec3f {
  let sight = sightOf(offset);
  let side = froxelSide(sight.meters);
  if (!hasFroxels(sight) || side > welkin.froxelSlices) {
    return vec3f(0.0);
  }
  let near = readFroxel(FROXEL_FOG, sight.uv, side - 1.0);
  let far = readFroxel(FROXEL_FOG, sight.uv, side + 1.0);
  return max(far.rgb - near.rgb, vec3f(0.0)) / max(exp(-near.a) - exp(-far.a), 1e-4);
}

// A drop is a lens that shows the whole sky, and a flake is white all over.
fn dropColor(offset: vec3f, snow: f32) -> vec3f {
  let place = placeAt(offset);
  let daylight = daylightAt(place);
  let key = daylight.key * keyThroughClouds(offset, place.altitude) * keyThroughFog(offset, place.altitude);
  let phase = henyeyGreenstein(dot(normalize(offset), welkin.keyDirection), mix(0.6, 0.2, snow));
  let ofSky = key * phase + mix(1.1, 1.0, snow) * daylight.above + mix(0.2, 0.6, snow) * daylight.below;
  return max(ofSky * welkin.outputScale, 2.0 * lampLightAt(offset)) + 5.0 * flashInAir() * welkin.outputScale;
}

// `shape` holds the amount, and 1 for snow. `motion` holds the eye's place in the falling air, and the speed of the fall.
fn welkinStreak(index: u32, shape: vec4f, motion: vec4f) -> WelkinStreak {
  let snow = shape.y;
  let layer = index / u32(CELLS * CELLS * CELLS);
  let cellMeters = FINEST_CELL_METERS * exp2(f32(layer));
  let cubeMeters = cellMeters * CELLS;

  // The cube lies mostly ahead of the eye, where it is seen. Which cells it holds does not change what is in them.
  let middle = 0.42 * cubeMeters * normalize(welkin.skyFromScreen[2]) * (1.0 - welkin.orthographic);
  let inCube = vec3u(index, index / u32(CELLS), index / u32(CELLS * CELLS)) % u32(CELLS);
  let cell = floor((motion.xyz + middle) / cellMeters) + vec3f(inCube) - 0.5 * CELLS;
  let key = vec3u(vec3i(cell)) % u32(REPEAT_CELLS);
  let luck = hashCell(key, 2u * layer + u32(snow));
  let presence = saturate(8.0 * (shape.x * 1.125 - luck.x));
  if (presence <= 0.0) {
    return NO_STREAK;
  }
  let swing = 2.0 * PI * fract(welkin.waveSeconds * floor(40.0 + 90.0 * luck.z) / WAVE_PERIOD_SECONDS + luck.y);
  let flutter = snow * 0.12 * vec3f(sin(swing), 0.0, cos(swing + 6.0 * luck.z));
  let offset = (cell + hashCell(key, 99u + layer)) * cellMeters - motion.xyz + flutter;

  let aside = abs(offset - middle) / cubeMeters;
  let fade = saturate(12.0 * (0.46 - max(aside.x, max(aside.y, aside.z)))) * saturate(length(offset) / NEAREST_METERS - 1.0);
  let isInView = welkin.orthographic > 0.0 || all(abs(sightOf(offset).uv - 0.5) < vec2f(0.8));
  if (fade <= 0.0 || !isInView) {
    return NO_STREAK;
  }

  let growth = pow(GROWTH_PER_LAYER, f32(layer)) * (0.6 + 0.8 * luck.y);
  let blur = vec3f(WIND_SHARE * welkin.wind.x, -motion.w, WIND_SHARE * welkin.wind.y) * mix(SHUTTER_SECONDS.x * sqrt(growth), SHUTTER_SECONDS.y, snow);
  let opacity = presence * fade * mix(0.3, 0.95, snow) * openSkyAt(offset, 0.0) * openSkyAt(offset - blur, 0.0);
  let color = applyFog(dropColor(offset, snow), welkinWorldPosition(offset));
  return WelkinStreak(offset, offset - blur, mix(DROP_METERS.x, DROP_METERS.y, snow) * growth, color, opacity);
}
