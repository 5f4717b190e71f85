// A preset's own `cirrus`: a thin sheet of ice cloud above everything else. The numbers are tuned by eye.

#import "../shape/deck.wgsl"
#import { CIRRUS_SIZES } from "../shape/structs.ts"
#import "../trace/segment.wgsl"

var cirrusNoise: texture_2d<f32>;

// The optical depth straight through its densest fibers.
const CIRRUS_OPTICAL_DEPTH = 0.55;
// A ray counts as at least this steep, as a sine, so that its path through the sheet is finite.
const LEAST_SLANT = 0.12;
// Fibers fade as a pixel's footprint grows over this range, or they would sparkle.
const FIBER_FADE_METERS = vec2f(100.0, 900.0);
// So do its patches, from orbit.
const PATCH_FADE_METERS = vec2f(4000.0, 20000.0);
// What a standard deviation of a globe's systems adds to a slight amount, as a fraction of it.
const CIRRUS_SPREAD = 2.0;
// The noise's value at a patch's edge, at a `cirrus` of 0 and of 1, and how fast the amount rises from there.
const PATCH_THRESHOLDS = vec2f(0.78, 0.3);
const PATCH_CONTRAST = 1.9;
// The sheet has no thickness, so it fades out for an eye within this height of it.
const FLY_THROUGH_METERS = 400.0;

// A sharp lobe and a broad one. Their weights add up to more than 1, which stands for multiple scattering.
fn icePhase(cosine: f32) -> f32 {
  return 0.35 * henyeyGreenstein(cosine, 0.8) + 0.9 * henyeyGreenstein(cosine, 0.2);
}

// The optical depth straight through it. `level` is in the moving air, and `pixelMeters` is a pixel's footprint.
fn cirrusDepthAt(level: vec2f, cirrus: f32, pixelMeters: f32) -> f32 {
  // The shears are whole numbers, so that each read still repeats where the drift wraps. Each read warps the next.
  let wide = textureSampleLevel(cirrusNoise, repeatSampler, (level + vec2f(level.y, 0.0)) / WIDEST_CIRRUS_METERS, 0.0);
  var near = textureSampleLevel(cirrusNoise, repeatSampler, (level + vec2f(0.0, level.x)) / (2.0 * CIRRUS_METERS) + 0.1 * wide.r, 0.0);
  let fine = textureSampleLevel(cirrusNoise, repeatSampler, (level + vec2f(0.0, level.x)) * 2.0 / CIRRUS_METERS + 0.3 * near.r, 0.0);
  if (IS_GLOBE) {
    near = mix(near, vec4f(0.5), smoothstep(PATCH_FADE_METERS.xxxx, PATCH_FADE_METERS.yyyy, pixelMeters * vec4f(1.0, 6.0, 0.0, 0.0)));
  }
  let sharpness = 1.0 - smoothstep(FIBER_FADE_METERS.x, FIBER_FADE_METERS.y, pixelMeters);
  let fibers = (near.g - 0.5) * mix(0.5, 1.0, sharpness) + 0.6 * (fine.g - 0.5) * sharpness;
  let patches = 0.75 * near.r + 0.5 * wide.r + 0.4 * fibers;
  let amount = saturate(PATCH_CONTRAST * (patches - mix(PATCH_THRESHOLDS.x, PATCH_THRESHOLDS.y, cirrus)));
  return CIRRUS_OPTICAL_DEPTH * amount * amount * (1.0 + 2.0 * fibers) * saturate(20.0 * cirrus);
}

// It gathers in the weather systems, and dissolves from one chart into the next.
fn cirrusDepthOnGlobe(level: vec2f, pixelMeters: f32) -> f32 {
  let site = siteOf(level);
  let correlation = systemWeights(tangent(), distance(welkin.eye.xz + level, cloudscape.focus)).x;
  let cirrus = saturate(cloudscape.cirrus * (1.0 + CIRRUS_SPREAD * correlation * (1.0 - cloudscape.cirrus) * systemsAt(tangent(), site).w));
  let found = charted(chartsOf(cloudscape.cirrusCharts), tangent(), site, WIDEST_CIRRUS_METERS, FIELD_SEAM);
  let weight = seamWeight(found.seam.away, FIELD_SEAM);
  var depth = 0.0;
  for (var i = 0.0; i < 1.0 + ceil(weight); i += 1.0) {
    depth += abs(1.0 - i - weight) * cirrusDepthAt(found.point + i * found.seam.shift - cloudscape.cirrusDrift, cirrus, pixelMeters);
  }
  return depth;
}

fn cirrusAlong(direction: vec3f) -> Segment {
  let hits = crossings(welkin.planetRadius, eyeAltitude(), direction.y, cloudscape.cirrusAltitude);
  let meters = select(hits.x, hits.y, eyeAltitude() < cloudscape.cirrusAltitude);
  if (cloudscape.cirrus <= 0.0 || hits.x == hits.y || meters <= 0.0 || meters > skyRay(direction).meters) {
    return Segment();
  }
  let place = placeAt(direction * meters);
  let slant = max(abs(dot(direction, place.up)), LEAST_SLANT);
  let pixelMeters = meters * welkin.pixelAngle / slant;
  var depth: f32;
  if (IS_GLOBE) {
    depth = cirrusDepthOnGlobe(levelOf(place.offset), pixelMeters);
  } else {
    depth = cirrusDepthAt(welkin.eye.xz - cloudscape.cirrusDrift + place.offset.xz, cloudscape.cirrus, pixelMeters);
  }
  let fade = smoothstep(0.0, FLY_THROUGH_METERS, abs(eyeAltitude() - cloudscape.cirrusAltitude));
  return Segment(meters, max(fade * (1.0 - exp(-depth / slant)), 0.0));
}

fn cirrusRadiance(daylight: Daylight, direction: vec3f) -> vec3f {
  return daylight.key * icePhase(dot(direction, welkin.keyDirection)) + 0.5 * (daylight.above + daylight.below);
}
