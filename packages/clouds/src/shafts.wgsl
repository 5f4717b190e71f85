// The image of light shafts: for each tile of the view, the fraction of the air's in-scatter that lies in the shadow
// of clouds or of geometry, up to each of eight distances.

#import "./jitter.wgsl"
#import "./lookup/shafts.wgsl"
#import { samplingStruct } from "./shafts.ts"

var<uniform> sampling: Sampling;
var shaftsOut: texture_storage_2d<rgba16float, write>;

override HAS_GEOMETRY = false;

// Toward the horizon a slice crosses many shadows, and would mottle. So its samples grow with its length times the
// transmittance up to it. A set is the frame's number of samples.
const METERS_PER_SAMPLE_SET = 1000.0;
const MOST_SAMPLE_SETS = 6.0;
// Where the clouds let through less than this, geometry has no light left to shade.
const LEAST_LIT = 1e-3;

// The mean shade in a slice, whose ends are given as square roots of their fraction of the span.
fn shadeBetween(direction: vec3f, span: vec2f, roots: vec2f, samples: f32, jitter: f32) -> f32 {
  var sum = vec2f(0.0);
  for (var i = 0.0; i < samples; i += 1.0) {
    let root = mix(roots.x, roots.y, (i + jitter) / samples);
    let offset = direction * mix(span.x, span.y, root * root);
    var lit = farShadow(placeAt(offset)).g;
    if (HAS_GEOMETRY && lit > LEAST_LIT) {
      lit *= geometryShadow(offset);
    }
    sum += (root + 1e-4) * vec2f(1.0 - lit, 1.0);
  }
  return sum.x / sum.y;
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let panel = textureDimensions(shaftsOut) / vec2u(2u, 1u);
  if (any(id.xy >= panel)) {
    return;
  }
  let ray = skyRay(directionAtUv((vec2f(id.xy) + 0.5) / vec2f(panel)));
  let span = shaftSpan(ray.direction.y);
  let jitter = jitterOf(vec2f(id.xy), sampling.jitterIndex).y;
  let previous = previousUv(ray.direction * max(mix(span.x, span.y, 0.25), 100.0));
  let hasHistory = sampling.weight < 1.0 && isOnScreen(previous);
  let samples = select(sampling.firstSamples, sampling.samples, hasHistory);
  var fractions: array<vec4f, 2>;
  if (span.y > span.x) {
    // A slice's part of the in-scatter is taken as its part of the opacity.
    let entering = airMedium(upTo(ray, span.x)).transmittance.g;
    var total = 0.0;
    var shaded = 0.0;
    for (var slice = 0; slice < SHAFT_SLICES; slice++) {
      let roots = (f32(slice) + vec2f(0.0, 1.0)) / SHAFT_SLICES;
      let left = airMedium(upTo(ray, mix(span.x, span.y, roots.y * roots.y))).transmittance.g;
      let added = max(entering - left - total, 1e-9);
      let seenMeters = (entering - total) * (span.y - span.x) * (roots.y * roots.y - roots.x * roots.x);
      let count = round(samples * clamp(seenMeters / METERS_PER_SAMPLE_SET, 1.0, MOST_SAMPLE_SETS));
      shaded += added * shadeBetween(ray.direction, span, roots, count, jitter);
      total += added;
      fractions[slice >> 2u][slice & 3] = shaded / total;
    }
  }

  for (var i = 0; i < 2; i++) {
    if (hasHistory) {
      fractions[i] = mix(readViewImage(shaftPanel(i), previous), fractions[i], sampling.weight);
    }
    textureStore(shaftsOut, id.xy + vec2u(u32(i) * panel.x, 0u), roundedToHalf(saturate(fractions[i])));
  }
}
