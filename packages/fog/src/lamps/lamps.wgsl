// The light that lamps scatter toward the eye in a froxel.

#import "../froxel.wgsl"
#import "./beam.wgsl"
#import "./emission.wgsl"
#import { FALLOFF, LAMP_KINDS, LAMP_LIMITS, lampStruct } from "./lampStruct.ts"

var<storage, read> lamps: array<Lamp>;

// One bit for each lamp that reaches the cluster.
var<workgroup> touchingLamps: array<atomic<u32>, LAMP_SLOTS / 32>;

// A sample stands for at most this angle as the lamp sees it, and this many deviations of its beam. The midpoint rule
// is then within about 2%.
const SAMPLE_RADIANS = 0.2;
const SAMPLE_DEVIATIONS = 0.75;
// A lamp with shadows takes this many times the samples, by eye.
const SHADOW_FINENESS = 3.3;
const MOST_SAMPLES = 12.0;
// A wide light's core is blurred over this much of a froxel, or it would flicker as it crossed from one to the next.
const CORE_FROXELS = 0.3;
// A cookie is blurred to the samples' spacing, but by no more than this, or light would cross its beam's rim.
const MOST_BLUR_DEVIATIONS = 0.5;

fn findLamps(cluster: Cluster, thread: u32) {
  for (var i = thread; i < u32(grid.lampCount); i += 64u) {
    if (touches(cluster, vec4f(lamps[i].position, lamps[i].range))) {
      atomicOr(&touchingLamps[i / 32u], 1u << (i % 32u));
    }
  }
}

// The falloff with distance, divided by the inverse square.
fn rangeFalloff(lamp: Lamp, meters: f32) -> f32 {
  let fraction = saturate(meters / lamp.range);
  if (lamp.falloff == FALLOFF_STANDARD) {
    return (1.0 - fraction) * meters * meters;
  }
  let window = 1.0 - fraction * fraction * fraction * fraction;
  return select(smoothstep(0.0, 0.15, 1.0 - fraction), window * window, lamp.falloff == FALLOFF_GLTF);
}

// A froxel's ray as a lamp sees it.
struct Segment {
  // From the lamp to the ray's closest point.
  across: vec3f,
  // Meters along the ray from that point.
  ends: vec2f,
}

// Equiangular samples (Kulla and Fajardo 2012), which integrate an inverse square exactly.
struct Fan {
  // The ray's distance from the lamp, with a blur added in quadrature.
  miss: f32,
  first: f32,
  sweep: f32,
}

fn fanOver(segment: Segment, blurMeters: f32) -> Fan {
  let miss = length(vec4f(segment.across, blurMeters));
  let ends = segment.ends;
  return Fan(miss, atan2(ends.x, miss), atan2(miss * (ends.y - ends.x), miss * miss + ends.x * ends.y));
}

fn metersAlong(fan: Fan, segment: Segment, fraction: f32) -> f32 {
  return clamp(fan.miss * tan(fan.first + fan.sweep * fraction), segment.ends.x, segment.ends.y);
}

fn sampleCount(lamp: Lamp, steps: f32) -> f32 {
  return clamp(ceil(steps * select(1.0, SHADOW_FINENESS, lamp.shadow >= 0.0)), 1.0, MOST_SAMPLES);
}

// What arrives at a sample and turns toward the eye, but for the cone and the inverse square.
fn scatteredAt(lamp: Lamp, extinction: f32, outward: vec3f, meters: f32, cosine: f32) -> f32 {
  let arriving = rangeFalloff(lamp, meters) * lampVisibility(lamp, outward, meters) * exp(-extinction * meters);
  return arriving * henyeyGreenstein(cosine, welkin.fog.anisotropy);
}

// For a point light or a floodlight.
fn wideLightAlong(lamp: Lamp, froxel: Froxel, segment: Segment, extinction: f32) -> f32 {
  let fan = fanOver(segment, CORE_FROXELS * froxel.angle * max(dot(lamp.position, froxel.direction), 0.01));
  let hasCone = lamp.kind == FLOODLIGHT;
  let samples = sampleCount(lamp, fan.sweep / select(SAMPLE_RADIANS, min(SAMPLE_RADIANS, SAMPLE_DEVIATIONS * lamp.deviation), hasCone));
  var sum = 0.0;
  for (var i = 0.5; i < samples; i += 1.0) {
    let along = metersAlong(fan, segment, i / samples);
    let meters = length(vec2f(along, fan.miss));
    let outward = normalize(segment.across + froxel.direction * along + 1e-9);
    var sent = 1.0;
    if (hasCone) {
      let cosine = dot(outward, lamp.axis);
      let perRadian = (dot(froxel.direction, lamp.axis) * meters - cosine * along) / fan.miss;
      sent = meanConeFalloff(lamp, 1.0 - cosine, abs(perRadian) * fan.sweep / samples);
    }
    sum += sent * scatteredAt(lamp, extinction, outward, meters, -along / meters);
  }
  return sum * fan.sweep / (samples * fan.miss);
}

fn beamLightAlong(lamp: Lamp, froxel: Froxel, whole: Segment, extinction: f32) -> vec3f {
  let footprint = froxel.angle * 0.5 * (froxel.near + froxel.far);
  let beam = beamOf(lamp, footprint);
  let nearest = length(vec4f(whole.across, clamp(0.0, whole.ends.x, whole.ends.y)));
  let segment = Segment(whole.across, clipToBeam(beam, whole.across, froxel.direction, whole.ends, nearest));
  if (segment.ends.y <= segment.ends.x) {
    return vec3f(0.0);
  }
  // A widened beam thins about as 1 / (meters² + waist²).
  let fan = fanOver(segment, beam.waist);
  let turn = radiansAcrossBeam(beam, segment.across + froxel.direction * segment.ends.x, segment.across + froxel.direction * segment.ends.y);
  let cookieSteps = select(0.0, turn * max(nearest, beam.waist) / footprint, lamp.projector >= 0.0);
  let samples = sampleCount(lamp, max(max(fan.sweep / SAMPLE_RADIANS, turn / (SAMPLE_DEVIATIONS * beam.deviation)), cookieSteps));
  var sum = vec3f(0.0);
  for (var i = 0.5; i < samples; i += 1.0) {
    let along = metersAlong(fan, segment, i / samples);
    let offset = segment.across + froxel.direction * along;
    let meters = length(offset);
    let ray = rayOfBeam(beam, offset, meters);
    let sent = beamFalloff(lamp, ray.versine) * ray.density * (along * along + fan.miss * fan.miss);
    var scattered = vec3f(sent * scatteredAt(lamp, extinction, ray.direction, meters, -dot(ray.direction, froxel.direction)));
    if (lamp.projector >= 0.0) {
      let blur = min(max(turn / samples * meters, footprint), MOST_BLUR_DEVIATIONS * beam.deviation * meters);
      scattered *= cookieAt(lamp, ray.direction * meters, blur);
    }
    sum += scattered;
  }
  return sum * fan.sweep / (samples * fan.miss);
}

fn lampLightAlong(lamp: Lamp, froxel: Froxel, extinction: f32) -> vec3f {
  let closest = dot(lamp.position, froxel.direction);
  let across = froxel.direction * closest - lamp.position;
  let halfChord = sqrt(max(lamp.range * lamp.range - dot(across, across), 0.0));
  let segment = Segment(across, clamp(vec2f(froxel.near, froxel.far) - closest, vec2f(-halfChord), vec2f(halfChord)));
  if (segment.ends.y <= segment.ends.x) {
    return vec3f(0.0);
  }
  if (lamp.kind != BEAM) {
    return vec3f(wideLightAlong(lamp, froxel, segment, extinction));
  }
  return beamLightAlong(lamp, froxel, segment, extinction);
}

// The mean over the froxel's length. The fog between it and a lamp is taken to have the froxel's own extinction.
fn lampLightIn(froxel: Froxel, extinction: f32) -> vec3f {
  var sum = vec3f(0.0);
  for (var word = 0u; word * 32u < u32(grid.lampCount); word++) {
    for (var bits = atomicLoad(&touchingLamps[word]); bits != 0u; bits &= bits - 1u) {
      let lamp = lamps[word * 32u + firstTrailingBit(bits)];
      sum += lamp.intensity * lampLightAlong(lamp, froxel, extinction);
    }
  }
  return sum / (froxel.far - froxel.near);
}
