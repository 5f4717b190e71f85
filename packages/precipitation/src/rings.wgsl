// The rings that rain makes on water. They are tuned by eye.

// One drop falls in each square of this side every second of a downpour, in each of two grids.
const RING_METERS = 0.4;
// The mean square slope of a downpour's rings.
const RING_VARIANCE = 0.01;

fn ringsIn(place: vec2f, grid: u32) -> vec2f {
  let cell = vec2u(vec2i(floor(place)));
  let time = welkin.seconds + hashCell(vec3u(cell, grid), 11u).x;
  let random = hashCell(vec3u(cell, u32(time) % u32(CLOCK_PERIOD_SECONDS)), 12u + grid);
  let offset = fract(place) - 0.35 - 0.3 * random.xy;
  let radius = max(length(offset), 1e-4);
  let behindFront = (0.35 * fract(time) - radius) / 0.12;
  let height = saturate(behindFront) * saturate(1.0 - behindFront) * (1.0 - fract(time));
  return offset / radius * 2.0 * height * sin(4.0 * PI * behindFront) * f32(random.z < welkin.precipitation.rainOnWater);
}

fn rainRings(offset: vec3f, pixelMeters: f32) -> vec3f {
  let amount = welkin.precipitation.rainOnWater * step(indoors(offset, vec3f(0.0, 1.0, 0.0)).fraction, 0.5);
  let shown = saturate(2.0 - 20.0 * pixelMeters / RING_METERS);
  var slope = vec2f(0.0);
  if (amount > 0.0 && shown > 0.0) {
    let place = (welkin.eye.xz + offset.xz) / RING_METERS;
    slope = shown * (ringsIn(place, 0u) + ringsIn(place + 0.47, 1u));
  }
  return vec3f(slope, RING_VARIANCE * amount * (1.0 - shown));
}
