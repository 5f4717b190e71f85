// Samples of the clouds' own noises at unit weight, each from a lattice of its own.

#import "../../packages/weather/src/field/noise/fieldNoise.wgsl"

// For each sample: Perlin's noise on a plane and in a volume, the mounds and the billows, and then the field's texel.
var<storage, read_write> results: array<mat2x4f>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let point = unpackRandom(mixBits(~id.x));
  let octave = Octave(13.0, 1.0, 0u);
  let noises = vec4f(perlin2(point.xy, octave, id.x), perlin3(point, octave, id.x), mounds(point.xy, octave, id.x), billows(point, octave, id.x));
  results[id.x] = mat2x4f(noises, fieldTexel(point.xy, id.x));
}
