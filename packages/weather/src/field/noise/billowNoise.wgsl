// The clouds' bodies. Each channel runs from 0 to 1 around a mean of 0.5. Sizes and weights are tuned by eye.
//   r: billows, for heaped cloud    g: smooth lumps, for sheets    b, a: a displacement, level and upward

#import "./octaves.wgsl"

// Each is about half the size of the last. Their weights add up to 1.
const HEAPS_LARGE = Octave(7.0, 0.44, 22u);
const HEAPS_MEDIUM = Octave(15.0, 0.34, 23u);
const HEAPS_SMALL = Octave(31.0, 0.22, 24u);

// They tear the detail into wisps. The weights keep three standard deviations within a channel's range.
const SWIRL_LEVEL = Octave(13.0, 0.15, 20u);
const SWIRL_UPWARD = Octave(14.0, 0.15, 21u);

// A sheet's lumps are flattened, with this many cells from bottom to top.
const LUMPS = Octave(5.0, 0.08, 25u);
const LUMPS_CELLS_UP = 9.0;
// The weights in the lumps of the largest heaps and of the level swirl, which cost nothing to use again.
const HEAPS_IN_LUMPS = 0.35;
const SWIRL_IN_LUMPS = 0.04;

fn billowTexel(point: vec3f, seed: u32) -> vec4f {
  let large = billows(point, HEAPS_LARGE, seed);
  let swirl = perlin3(point, SWIRL_LEVEL, seed);
  let heaps = large + billows(point, HEAPS_MEDIUM, seed) + billows(point, HEAPS_SMALL, seed);
  let lumpCells = vec3f(LUMPS.cells, LUMPS_CELLS_UP, LUMPS.cells);
  let lumps = LUMPS.weight * perlinInVolume(point, lumpCells, latticeKey(seed, LUMPS.salt))
    + HEAPS_IN_LUMPS * (large / HEAPS_LARGE.weight - 0.5)
    + SWIRL_IN_LUMPS * swirl / SWIRL_LEVEL.weight;
  return vec4f(heaps, 0.5 + vec3f(lumps, swirl, perlin3(point, SWIRL_UPWARD, seed)));
}
