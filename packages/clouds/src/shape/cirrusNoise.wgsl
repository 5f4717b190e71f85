// Ice cloud. r: where its patches lie. g: fibers, drawn out along x. Sizes and weights are tuned by eye.

#import { octavesShader, termsShader } from "@welkin/weather"
#import "./seed.wgsl"

var noiseOut: texture_storage_2d<rgba8unorm, write>;

// An octave whose cells are longer than they are wide.
struct Streaks {
  cells: vec2f,
  weight: f32,
  salt: u32,
}

// They bend the streaks. Their weights are in repeats.
const BEND_ACROSS = Octave(4.0, 0.022, 40u);
const WAVER_ACROSS = Octave(13.0, 0.004, 41u);
const BEND_ALONG = Octave(5.0, 0.02, 42u);

const PATCHES_LARGE = Streaks(vec2f(3.0, 7.0), 0.8, 43u);
const PATCHES_SMALL = Streaks(vec2f(7.0, 19.0), 0.5, 44u);
const PATCHES_RAGGED = Octave(31.0, 0.25, 45u);

const FIBERS_LARGE = Streaks(vec2f(6.0, 47.0), 0.65, 46u);
const FIBERS_MEDIUM = Streaks(vec2f(11.0, 109.0), 0.55, 47u);
const FIBERS_SMALL = Streaks(vec2f(29.0, 191.0), 0.4, 48u);
const FIBERS_RAGGED = Octave(131.0, 0.3, 49u);

fn streaked(point: vec2f, streaks: Streaks, bits: u32) -> f32 {
  return streaks.weight * perlinOnPlane(point, streaks.cells, latticeKey(bits, streaks.salt));
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let texel = texelOf(id);
  let point = (vec2f(texel.xy) + 0.5) / vec2f(textureDimensions(noiseOut));
  let bits = seedBits();
  let across = perlin2(point, BEND_ACROSS, bits) + perlin2(point, WAVER_ACROSS, bits);
  let bent = point + vec2f(perlin2(point, BEND_ALONG, bits), across);
  let patches = streaked(bent, PATCHES_LARGE, bits)
    + streaked(bent, PATCHES_SMALL, bits)
    + perlin2(point, PATCHES_RAGGED, bits);
  let fibers = streaked(bent, FIBERS_LARGE, bits)
    + streaked(bent, FIBERS_MEDIUM, bits)
    + streaked(bent, FIBERS_SMALL, bits)
    + perlin2(point, FIBERS_RAGGED, bits);
  textureStore(noiseOut, texel.xy, vec4f(0.5 + CHANNEL_DEVIATION * vec2f(patches, fibers), 0.0, 0.0));
}
