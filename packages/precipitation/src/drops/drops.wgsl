// Where a raindrop or a snowflake is, and how it is lit.

#import "../openSky.wgsl"
#import { DROP_GRID } from "./dropGrid.ts"

// A drop and a flake blur into streaks over these times, as they do for the eye.
const SHUTTER_SECONDS = vec2f(0.014, 0.003);
// The width of a drop and of a flake in the nearest layer. Further off, each stands for many, and grows. Tuned by eye.
const DROP_METERS = vec2f(0.0022, 0.009);
const GROWTH_PER_LAYER = 1.45;
// Anything nearer than this would fill the view.
const NEAREST_METERS = 0.5;

// A drop is a lens that shows the whole sky, and a flake is white all over.
fn dropColor(offset: vec3f, snow: f32) -> vec3f {
  let place = placeAt(offset);
  let daylight = daylightAt(place);
  let key = daylight.key * farShadow(place) * nearShadow(place);
  let phase = henyeyGreenstein(dot(normalize(offset), welkin.keyDirection), mix(0.6, 0.2, snow));
  let ofSky = key * phase + mix(1.1, 1.0, snow) * daylight.above + mix(0.2, 0.6, snow) * daylight.below;
  return (max(ofSky, 2.0 * lampLight(offset)) + 5.0 * flashInAir()) * welkin.outputScale;
}

fn streakAt(number: u32) -> Streak {
  let firstFlake = u32(welkin.precipitation.firstFlake);
  let isSnow = number >= firstFlake;
  let snow = f32(isSnow);
  let falling = select(welkin.precipitation.rain, welkin.precipitation.snow, isSnow);
  let index = select(number, number - firstFlake, isSnow);
  let layer = index / u32(CELLS * CELLS * CELLS);
  let cellMeters = FINEST_CELL_METERS * exp2(f32(layer));
  let cubeMeters = cellMeters * CELLS;

  // The cube lies mostly ahead of the eye, where it is seen. Which cells it holds does not change what is in them.
  let middle = 0.42 * cubeMeters * normalize(welkin.skyFromScreen[2]) * (1.0 - welkin.orthographic);
  let inCube = vec3u(index, index / u32(CELLS), index / u32(CELLS * CELLS)) % u32(CELLS);
  let cell = floor((falling.xyz + middle) / cellMeters) + vec3f(inCube) - 0.5 * CELLS;
  let key = vec3u(vec3i(cell)) % u32(REPEAT_CELLS);
  let random = hashCell(key, 2u * layer + u32(snow));
  let presence = saturate(8.0 * (falling.w * 1.125 - random.x));
  if (presence <= 0.0) {
    return Streak();
  }
  let swing = 2.0 * PI * fract(welkin.seconds * floor(40.0 + 90.0 * random.z) / CLOCK_PERIOD_SECONDS + random.y);
  let flutter = snow * 0.12 * vec3f(sin(swing), 0.0, cos(swing + 6.0 * random.z));
  let offset = (cell + hashCell(key, 99u + layer)) * cellMeters - falling.xyz + flutter;

  let aside = abs(offset - middle) / cubeMeters;
  let fade = saturate(12.0 * (0.46 - max(aside.x, max(aside.y, aside.z)))) * saturate(length(offset) / NEAREST_METERS - 1.0);
  let isInView = welkin.orthographic > 0.0 || all(abs(rayTo(offset).uv - 0.5) < vec2f(0.8));
  if (fade <= 0.0 || !isInView) {
    return Streak();
  }

  let growth = pow(GROWTH_PER_LAYER, f32(layer)) * (0.6 + 0.8 * random.y);
  let blur = vec3f(WIND_FRACTION * welkin.wind.x, -mix(RAIN_SPEED, SNOW_SPEED, snow), WIND_FRACTION * welkin.wind.y) * mix(SHUTTER_SECONDS.x * sqrt(growth), SHUTTER_SECONDS.y, snow);
  let open = openSkyAt(offset, 0.0, true) * openSkyAt(offset - blur, 0.0, true) * (1.0 - indoors(offset, vec3f(0.0)).fraction);
  let opacity = presence * fade * mix(0.3, 0.95, snow) * open;
  let color = composite(dropColor(offset, snow), inFrontOf(frontMedium(rayTo(offset)), nearMedium(rayTo(offset))));
  return Streak(offset, offset - blur, mix(DROP_METERS.x, DROP_METERS.y, snow) * growth, color, opacity);
}

fn streakProfile(color: vec4f, radiiFromAxis: f32) -> vec4f {
  return vec4f(color.rgb, min(1.0, color.a * clamp(2.0 - 2.0 * radiiFromAxis, 0.0, 1.3)));
}
