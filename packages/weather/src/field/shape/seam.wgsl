// Reads the noises. Where two of a globe's charts meet, each is read in both, and blended so that it keeps its variance
// (Heitz and Neyret 2018). The clouds there are then like those on either side.

#import "./terms.wgsl"

struct Seam {
  // From a point of the field to the same place in the other chart.
  shift: vec2f,
  // From the border, in the seam's half-widths.
  away: f32,
}

// How far from the border each noise is blended. Less than the size of its features would give them a straight side,
// and more would cost second reads for nothing. `ChartLayout` leaves room for the widest.
const STORM_SEAM = 5.0;
const FIELD_SEAM = 1.0;
const BILLOW_SEAM = 0.25;

const NO_SEAM = Seam(vec2f(0.0), STORM_SEAM);

fn seamReachOf(layer: LayerTerms) -> f32 {
  return select(FIELD_SEAM, STORM_SEAM, layer.storms > 0.0);
}

// That of the other chart, from 0.5 on the border to 0 at `reach`. A smoothstep is steeper there, and lines edges up.
fn seamWeight(away: f32, reach: f32) -> f32 {
  return 0.5 * max(1.0 - away / reach, 0.0);
}

fn acrossSeam(own: vec4f, other: vec4f, mean: f32, weight: f32) -> vec4f {
  return mean + (mix(own, other, weight) - mean) / length(vec2f(weight, 1.0 - weight));
}

fn shiftOf(seam: Seam) -> vec3f {
  return vec3f(seam.shift.x, 0.0, seam.shift.y);
}

fn readField(level: vec2f, seam: Seam) -> vec4f {
  var noise = textureSampleLevel(fieldNoise, repeatSampler, level / FIELD_METERS, 0.0);
  if (seam.away < FIELD_SEAM) {
    let other = textureSampleLevel(fieldNoise, repeatSampler, (level + seam.shift) / FIELD_METERS, 0.0);
    noise = acrossSeam(noise, other, 0.0, seamWeight(seam.away, FIELD_SEAM));
  }
  return noise;
}

// A standard normal for each unit of their weights. `bend` is in waves.
fn streetsAt(layer: LayerTerms, level: vec2f, bend: f32) -> f32 {
  let waves = vec2f(dot(level, layer.street.xy), dot(level, layer.nextStreet.xy)) / FIELD_METERS + bend;
  return sqrt(2.0) * dot(vec2f(layer.street.z, layer.nextStreet.z), sin(6.2831853 * fract(waves)));
}

fn readStreets(layer: LayerTerms, level: vec2f, bend: f32, seam: Seam) -> f32 {
  var streets = streetsAt(layer, level, bend);
  if (seam.away < FIELD_SEAM) {
    streets = acrossSeam(vec4f(streets), vec4f(streetsAt(layer, level + seam.shift, bend)), 0.0, seamWeight(seam.away, FIELD_SEAM)).x;
  }
  return streets;
}

fn readStorms(level: vec2f, seam: Seam) -> vec4f {
  var noise = textureSampleLevel(stormNoise, repeatSampler, level / STORM_METERS, 0.0);
  if (seam.away < STORM_SEAM) {
    let other = textureSampleLevel(stormNoise, repeatSampler, (level + seam.shift) / STORM_METERS, 0.0);
    noise = acrossSeam(noise, other, 0.0, seamWeight(seam.away, STORM_SEAM));
    noise.b = clamp(noise.b, -1.0, 1.0);
  }
  return noise;
}

fn readPattern(level: vec2f, period: f32, seam: Seam) -> vec4f {
  var noise = textureSampleLevel(patternNoise, repeatSampler, level / period, 0.0);
  if (seam.away < FIELD_SEAM) {
    let other = textureSampleLevel(patternNoise, repeatSampler, (level + seam.shift) / period, 0.0);
    noise = acrossSeam(noise, other, 0.5, seamWeight(seam.away, FIELD_SEAM));
  }
  return noise;
}

fn readBillows(point: vec3f, period: f32, seam: Seam) -> vec4f {
  var noise = textureSampleLevel(billowNoise, repeatSampler, point / period, 0.0);
  if (seam.away < BILLOW_SEAM) {
    let other = textureSampleLevel(billowNoise, repeatSampler, (point + shiftOf(seam)) / period, 0.0);
    noise = acrossSeam(noise, other, 0.5, seamWeight(seam.away, BILLOW_SEAM));
  }
  return noise;
}

// `coordinates` and `shift` are in repeats.
fn readDetail(coordinates: vec3f, shift: vec3f, away: f32) -> vec4f {
  var noise = textureSampleLevel(detailNoise, repeatSampler, coordinates, 0.0);
  if (away < BILLOW_SEAM) {
    let other = textureSampleLevel(detailNoise, repeatSampler, coordinates + shift, 0.0);
    noise = acrossSeam(noise, other, 0.5, seamWeight(away, BILLOW_SEAM));
  }
  return noise;
}
