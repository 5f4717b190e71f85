// The radiance of each sample's slab or ball under each candidate fit, from the product's own scattering function.

#import "../../packages/clouds/src/light/scattering.wgsl"

struct Sample {
  sun: vec3f,
  isBall: f32,
  view: vec3f,
  opticalDepth: f32,
  g: f32,
  offset: f32,
}

var<storage, read> samples: array<Sample>;
var<storage, read> candidates: array<f32>;
var<storage, read_write> results: array<f32>;

const STEPS = 24.0;
const PARAMETERS = 29u;

fn candidate(index: u32) -> ScatteringFit {
  var p: array<f32, PARAMETERS>;
  for (var i = 0u; i < PARAMETERS; i++) {
    p[i] = candidates[index * PARAMETERS + i];
  }
  var lobes: array<Lobe, 3>;
  for (var i = 0; i < 3; i++) {
    lobes[i] = Lobe(p[6 * i], p[6 * i + 1], p[6 * i + 2], p[6 * i + 3], p[6 * i + 4], p[6 * i + 5]);
  }
  return ScatteringFit(lobes, vec2f(p[18], p[19]), vec2f(p[20], p[21]), vec2f(p[22], p[23]), p[24], p[25], p[26], p[27], p[28]);
}

// Lengths are optical depths. A slab starts at y = 0, and a ball lies around the origin.
fn toExit(sample: Sample, point: vec3f, direction: vec3f) -> f32 {
  if (sample.isBall == 0.0) {
    return (select(0.0, sample.opticalDepth, direction.y > 0.0) - point.y) / direction.y;
  }
  let middle = -dot(point, direction);
  return middle + sqrt(max(middle * middle - dot(point, point) + 0.25 * sample.opticalDepth * sample.opticalDepth, 0.0));
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= arrayLength(&samples)) {
    return;
  }
  let sample = samples[id.x];
  let view = sample.view;
  var entry = vec3f(0.0, select(sample.opticalDepth, 0.0, view.y > 0.0), 0.0);
  if (sample.isBall > 0.0) {
    let up = normalize(vec3f(0.0, 1.0, 0.0) - view.y * view);
    entry = 0.5 * sample.opticalDepth * (sample.offset * up - sqrt(1.0 - sample.offset * sample.offset) * view);
  }
  let fit = candidate(id.y);
  let opacity = 1.0 - exp(-toExit(sample, entry, view));
  let cosines = Cosines(dot(view, sample.sun), sample.sun.y, view.y);
  var sum = 0.0;
  for (var i = 0.5; i < STEPS; i += 1.0) {
    let point = entry - view * log(1.0 - opacity * i / STEPS);
    let opticalDepths = OpticalDepths(toExit(sample, point, sample.sun), toExit(sample, point, -sample.sun), toExit(sample, point, view));
    sum += cloudSource(fit, vec3f(sample.g, 0.0, 0.0), cosines, opticalDepths, sample.isBall);
  }
  results[id.y * arrayLength(&samples) + id.x] = opacity * sum / STEPS;
}
