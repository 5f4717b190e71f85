// The patterns that cloud falls into. Each channel is close to a standard normal. The sizes and weights are tuned by eye.
//   r: cloudlets    g: rolls    b: fibers

#import "../shape/terms.wgsl"
#import "./fibers.wgsl"
#import "./octaves.wgsl"

// Cloudlets along each side of the repeat.
const PATTERN_CELLS = 64.0;

// They stretch the cloudlets here and squeeze them there, and fray their outlines. Their weights are in repeats.
const CELL_STRAIN_EAST = Octave(7.0, 0.006, 60u);
const CELL_STRAIN_NORTH = Octave(8.0, 0.006, 61u);
const CELL_FRAY_EAST = Octave(83.0, 0.0013, 62u);
const CELL_FRAY_NORTH = Octave(89.0, 0.0013, 63u);

const CLOUDLETS = Octave(PATTERN_CELLS, 0.86, 64u);
const CLOUDLET_LUMPS = Octave(149.0, 0.4, 65u);
const CLOUDLET_GROUPS = Octave(23.0, 0.3, 66u);

// Waves across the repeat, east and north. Two trains that nearly agree make rolls that fork and end.
const ROLL_WAVES = vec2f(15.0, 34.0);
const CROSSING_WAVES = vec2f(21.0, 27.0);
// They bend each train. Their weights are in waves.
const ROLL_BEND = Octave(9.0, 0.4, 67u);
const CROSSING_BEND = Octave(11.0, 0.4, 68u);
const ROLL_WEIGHTS = vec2f(1.2, 0.62);
const ROLL_LUMPS = Octave(41.0, 0.3, 69u);

fn cloudletsAt(point: vec2f, seed: u32) -> f32 {
  let east = perlin2(point, CELL_STRAIN_EAST, seed) + perlin2(point, CELL_FRAY_EAST, seed);
  let north = perlin2(point, CELL_STRAIN_NORTH, seed) + perlin2(point, CELL_FRAY_NORTH, seed);
  let warped = fract(point + vec2f(east, north));
  return cushions(warped, CLOUDLETS, seed) + mounds(warped, CLOUDLET_LUMPS, seed) + perlin2(point, CLOUDLET_GROUPS, seed);
}

fn rollsAt(point: vec2f, seed: u32) -> f32 {
  let bends = vec2f(perlin2(point, ROLL_BEND, seed), perlin2(point, CROSSING_BEND, seed));
  let waves = vec2f(dot(point, ROLL_WAVES), dot(point, CROSSING_WAVES)) + bends;
  return dot(ROLL_WEIGHTS, sin(6.2831853 * fract(waves))) + perlin2(point, ROLL_LUMPS, seed);
}

fn patternTexel(point: vec2f, seed: u32) -> vec4f {
  return vec4f(0.5 + CHANNEL_DEVIATION * vec3f(cloudletsAt(point, seed), rollsAt(point, seed), fibersAt(point, seed)), 0.0);
}
