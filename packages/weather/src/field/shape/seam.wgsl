// Reads the noises. Where two of a globe's charts meet, each is read in both, and blended so that it keeps its variance
// (Heitz and Neyret 2018). The clouds there are then like those on either side.

#import "./terms.wgsl"

struct Seam {
  // From a point of the field to the same place in the other chart, and that one's weight, from 0 to 0.5.
  shift: vec2f,
  weight: f32,
}

const NO_SEAM = Seam(vec2f(0.0), 0.0);

fn acrossSeam(own: vec4f, other: vec4f, mean: f32, weight: f32) -> vec4f {
  return mean + (mix(own, other, weight) - mean) / length(vec2f(weight, 1.0 - weight));
}

// Billows and detail are small, so they are blended only in the middle of a seam, which spares most of it their second reads.
fn narrowed(weight: f32) -> f32 {
  return 3.0 * weight - 1.0;
}

fn shiftOf(seam: Seam) -> vec3f {
  return vec3f(seam.shift.x, 0.0, seam.shift.y);
}

fn readField(level: vec2f, seam: Seam) -> vec4f {
  var noise = textureSampleLevel(fieldNoise, repeatSampler, level / FIELD_METERS, 0.0);
  if (seam.weight > 0.0) {
    noise = acrossSeam(noise, textureSampleLevel(fieldNoise, repeatSampler, (level + seam.shift) / FIELD_METERS, 0.0), 0.0, seam.weight);
  }
  return noise;
}

fn readStorms(level: vec2f, seam: Seam) -> vec4f {
  var noise = textureSampleLevel(stormNoise, repeatSampler, level / STORM_METERS, 0.0);
  if (seam.weight > 0.0) {
    noise = acrossSeam(noise, textureSampleLevel(stormNoise, repeatSampler, (level + seam.shift) / STORM_METERS, 0.0), 0.0, seam.weight);
    noise.b = min(noise.b, 1.0);
  }
  return noise;
}

fn readPattern(level: vec2f, period: f32, seam: Seam) -> vec4f {
  var noise = textureSampleLevel(patternNoise, repeatSampler, level / period, 0.0);
  if (seam.weight > 0.0) {
    noise = acrossSeam(noise, textureSampleLevel(patternNoise, repeatSampler, (level + seam.shift) / period, 0.0), 0.5, seam.weight);
  }
  return noise;
}

fn readBillows(point: vec3f, period: f32, seam: Seam) -> vec4f {
  var noise = textureSampleLevel(billowNoise, repeatSampler, point / period, 0.0);
  if (narrowed(seam.weight) > 0.0) {
    noise = acrossSeam(noise, textureSampleLevel(billowNoise, repeatSampler, (point + shiftOf(seam)) / period, 0.0), 0.5, narrowed(seam.weight));
  }
  return noise;
}

// `coordinates` and `shift` are in repeats.
fn readDetail(coordinates: vec3f, shift: vec3f, weight: f32) -> vec4f {
  var noise = textureSampleLevel(detailNoise, repeatSampler, coordinates, 0.0);
  if (narrowed(weight) > 0.0) {
    noise = acrossSeam(noise, textureSampleLevel(detailNoise, repeatSampler, coordinates + shift, 0.0), 0.5, narrowed(weight));
  }
  return noise;
}
