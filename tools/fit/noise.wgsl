// Samples of the clouds' own noises at unit weight, each from a lattice of its own.

#import "../../packages/weather/src/field/noise/fieldNoise.wgsl"
#import "../../packages/weather/src/field/noise/patternNoise.wgsl"

// For each sample: Perlin's noise on a plane and in a volume, the mounds and the billows, then the field's texel, and
// then the three patterns and the cushions.
var<storage, read_write> results: array<mat3x4f>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let point = unpackRandom(mixBits(~id.x));
  let octave = Octave(13.0, 1.0, 0u);
  let noises = vec4f(perlin2(point.xy, octave, id.x), perlin3(point, octave, id.x), mounds(point.xy, octave, id.x), billows(point, octave, id.x));
  let patterns = (patternTexel(point.xy, id.x).rgb - 0.5) / CHANNEL_DEVIATION;
  results[id.x] = mat3x4f(noises, fieldTexel(point.xy, id.x), vec4f(patterns, cushions(point.xy, octave, id.x)));
}
