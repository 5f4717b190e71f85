// Ripples on level water: waves that the wind raises, and rings from the rain.

#import "./frame.wgsl"
#import "./phase.wgsl"
#import "./random.wgsl"

// Each wave is a fixed share shorter than the last, and turned by the golden angle. Their headings are fixed and the
// wind chooses among them, because turning a wave would sweep its crests across distant water.
const WAVES = 40;
const LONGEST_WAVE_METERS = 40.0;
const WAVE_RATIO = 0.86;

const GRAVITY = 9.81;
// One drop falls in each square of this side every second of a downpour, in each of two grids.
const RING_METERS = 0.4;

struct Ripples {
  // The rise toward the east and the north.
  slope: vec2f,
  roughness: f32,
}

fn ringsIn(place: vec2f, grid: u32) -> vec2f {
  let cell = vec2u(vec2i(floor(place)));
  let time = welkin.waveSeconds + hashCell(vec3u(cell, grid), 11u).x;
  let random = hashCell(vec3u(cell, u32(time) % u32(WAVE_PERIOD_SECONDS)), 12u + grid);
  let offset = fract(place) - 0.35 - 0.3 * random.xy;
  let radius = max(length(offset), 1e-4);
  let behindFront = (0.35 * fract(time) - radius) / 0.12;
  let height = saturate(behindFront) * saturate(1.0 - behindFront) * (1.0 - fract(time));
  return offset / radius * 2.0 * height * sin(4.0 * PI * behindFront) * f32(random.z < welkin.rainOnWater);
}

fn ripplesAt(offset: vec3f) -> Ripples {
  let place = welkin.eye.xz + offset.xz;
  let meters = length(offset);
  // Seen at a slant, a pixel is long one way. This is the mean of its two sides.
  let pixelMeters = meters * welkin.pixelAngle * sqrt(meters / max(abs(offset.y), 0.002 * meters + 1e-4));
  let speed = length(welkin.wind);
  let heading = welkin.wind / max(speed, 1e-4);
  // Cox and Munk measured a mean square slope of 0.005 for each meter per second. Waves faster than the wind stay low.
  let steepness = sqrt(0.005 * speed * 8.0 / WAVES);
  let longestRaised = 0.5 * speed * speed + 0.1;

  var slope = vec2f(0.0);
  var unseen = 0.0;
  var size = LONGEST_WAVE_METERS;
  for (var i = 0; i < WAVES; i++) {
    let along = vec2f(cos(2.39996 * f32(i)), sin(2.39996 * f32(i)));
    let downwind = 0.5 + 0.5 * dot(along, heading);
    let height = steepness * downwind * downwind * exp(-size / longestRaised);
    let shown = saturate(size / (3.0 * pixelMeters) - 1.0);
    let cycles = round(sqrt(GRAVITY / (2.0 * PI * size)) * WAVE_PERIOD_SECONDS) * welkin.waveSeconds / WAVE_PERIOD_SECONDS;
    // The longer waves bend the shorter ones' crests.
    let phase = (dot(along, place) / size - cycles) + 4.0 * dot(slope, along.yx);
    slope += along * height * shown * cos(2.0 * PI * fract(phase));
    unseen += 0.5 * height * height * (1.0 - shown * shown);
    size *= WAVE_RATIO;
  }
  let ringsShown = saturate(2.0 - 20.0 * pixelMeters / RING_METERS);
  if (welkin.rainOnWater > 0.0 && ringsShown > 0.0) {
    slope += ringsShown * (ringsIn(place / RING_METERS, 0u) + ringsIn(place / RING_METERS + 0.47, 1u));
  }
  unseen += 0.01 * welkin.rainOnWater * (1.0 - ringsShown);
  // A GGX lobe's alpha is about the root of the mean square slope, and roughness is the root of that.
  return Ripples(slope, pow(unseen + 1e-5, 0.25));
}
