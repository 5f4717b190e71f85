// Cirrus: a thin sheet of ice cloud above everything else.

#import "../shape/layer.wgsl"
#import "../segment.wgsl"

var cirrusNoise: texture_2d<f32>;

// The noise's repeat. Each multiple of it below divides `REGION_METERS`, at which the drift wraps.
const CIRRUS_METERS = 65536.0;

// The optical depth straight through its densest fibers.
const CIRRUS_DEPTH = 0.55;

fn cirrusAlong(direction: vec3f) -> Segment {
  let hits = crossings(welkin.planetRadius, eyeAltitude(), direction.y, layer.cirrusAltitude);
  let meters = select(hits.x, hits.y, eyeAltitude() < layer.cirrusAltitude);
  if (layer.cirrus <= 0.0 || hits.x == hits.y || meters <= 0.0 || meters > skyRay(direction).meters) {
    return Segment();
  }
  let place = placeAt(direction * meters);
  let level = inAir(direction * meters).xz;
  // The shears are whole numbers, so that both lookups still repeat with the wind's offset.
  let wide = textureSampleLevel(cirrusNoise, repeatSampler, (level + vec2f(level.y, 0.0)) / (8.0 * CIRRUS_METERS), 0.0);
  let near = textureSampleLevel(cirrusNoise, repeatSampler, (level + vec2f(0.0, level.x)) / (2.0 * CIRRUS_METERS) + 0.1 * wide.r, 0.0);
  let fine = textureSampleLevel(cirrusNoise, repeatSampler, (level + vec2f(0.0, level.x)) * 2.0 / CIRRUS_METERS + 0.3 * near.r, 0.0);
  let slant = max(abs(dot(direction, place.up)), 0.12);
  // Far fibers are finer than a pixel, and would sparkle.
  let sharpness = 1.0 - smoothstep(100.0, 900.0, meters * welkin.pixelAngle / slant);
  let fibers = (near.g - 0.5) * mix(0.5, 1.0, sharpness) + 0.6 * (fine.g - 0.5) * sharpness;
  let amount = saturate(1.9 * (0.75 * near.r + 0.5 * wide.r + 0.4 * fibers - mix(0.78, 0.3, layer.cirrus)));
  let passing = smoothstep(0.0, 400.0, abs(eyeAltitude() - layer.cirrusAltitude)) * saturate(20.0 * layer.cirrus);
  let opacity = passing * (1.0 - exp(-CIRRUS_DEPTH * amount * amount * (1.0 + 2.0 * fibers) / slant));

  let cosine = dot(direction, welkin.keyDirection);
  let phase = 0.35 * henyeyGreenstein(cosine, 0.8) + 0.9 * henyeyGreenstein(cosine, 0.2);
  let daylight = daylightAt(place);
  return Segment(meters, max(opacity, 0.0), daylight.key * phase + 0.5 * (daylight.above + daylight.below));
}
