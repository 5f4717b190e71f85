// A preset's own `cirrus`: a thin sheet of ice cloud above everything else. The numbers are tuned by eye.

#import "../shape/deck.wgsl"
#import "../trace/segment.wgsl"

var cirrusNoise: texture_2d<f32>;

// The noise's repeat. Each multiple of it below divides `SYSTEM_METERS`, at which the drift wraps.
const CIRRUS_METERS = 65536.0;

// The optical depth straight through its densest fibers.
const CIRRUS_OPTICAL_DEPTH = 0.55;
// A ray counts as at least this steep, as a sine, so that its path through the sheet is finite.
const LEAST_SLANT = 0.12;
// Fibers fade as a pixel's footprint grows over this range, or they would sparkle.
const FIBER_FADE_METERS = vec2f(100.0, 900.0);
// The noise's value at a patch's edge, at a `cirrus` of 0 and of 1, and how fast the amount rises from there.
const PATCH_THRESHOLDS = vec2f(0.78, 0.3);
const PATCH_CONTRAST = 1.9;
// The sheet has no thickness, so it fades out for an eye within this height of it.
const FLY_THROUGH_METERS = 400.0;

// A sharp lobe and a broad one. Their weights add up to more than 1, which stands for multiple scattering.
fn icePhase(cosine: f32) -> f32 {
  return 0.35 * henyeyGreenstein(cosine, 0.8) + 0.9 * henyeyGreenstein(cosine, 0.2);
}

fn cirrusAlong(direction: vec3f) -> Segment {
  let hits = crossings(welkin.planetRadius, eyeAltitude(), direction.y, cloudscape.cirrusAltitude);
  let meters = select(hits.x, hits.y, eyeAltitude() < cloudscape.cirrusAltitude);
  if (cloudscape.cirrus <= 0.0 || hits.x == hits.y || meters <= 0.0 || meters > skyRay(direction).meters) {
    return Segment();
  }
  let place = placeAt(direction * meters);
  let level = welkin.eye.xz - cloudscape.cirrusDrift + place.offset.xz;
  // The shears are whole numbers, so that each read still repeats where the drift wraps. Each read warps the next.
  let wide = textureSampleLevel(cirrusNoise, repeatSampler, (level + vec2f(level.y, 0.0)) / (8.0 * CIRRUS_METERS), 0.0);
  let near = textureSampleLevel(cirrusNoise, repeatSampler, (level + vec2f(0.0, level.x)) / (2.0 * CIRRUS_METERS) + 0.1 * wide.r, 0.0);
  let fine = textureSampleLevel(cirrusNoise, repeatSampler, (level + vec2f(0.0, level.x)) * 2.0 / CIRRUS_METERS + 0.3 * near.r, 0.0);
  let slant = max(abs(dot(direction, place.up)), LEAST_SLANT);
  let sharpness = 1.0 - smoothstep(FIBER_FADE_METERS.x, FIBER_FADE_METERS.y, meters * welkin.pixelAngle / slant);
  let fibers = (near.g - 0.5) * mix(0.5, 1.0, sharpness) + 0.6 * (fine.g - 0.5) * sharpness;
  let patches = 0.75 * near.r + 0.5 * wide.r + 0.4 * fibers;
  let amount = saturate(PATCH_CONTRAST * (patches - mix(PATCH_THRESHOLDS.x, PATCH_THRESHOLDS.y, cloudscape.cirrus)));
  let fade = smoothstep(0.0, FLY_THROUGH_METERS, abs(eyeAltitude() - cloudscape.cirrusAltitude)) * saturate(20.0 * cloudscape.cirrus);
  let opacity = fade * (1.0 - exp(-CIRRUS_OPTICAL_DEPTH * amount * amount * (1.0 + 2.0 * fibers) / slant));
  return Segment(meters, max(opacity, 0.0));
}

fn cirrusRadiance(daylight: Daylight, direction: vec3f) -> vec3f {
  return daylight.key * icePhase(dot(direction, welkin.keyDirection)) + 0.5 * (daylight.above + daylight.below);
}
