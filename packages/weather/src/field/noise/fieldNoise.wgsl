// Where clouds stand. The squares of a channel's weights add up to about 1, so that it is close to a standard normal
// and a threshold gives a known cover. The sizes, and the balance among the weights, are tuned by eye.
//   r, b: cumulus, and the height of the tops, which trade places in time    g: sheets and clusters    a: the height of the bases

#import "./octaves.wgsl"

// They bend the mounds' round outlines. Their weights are in repeats.
const OUTLINE_WARP_EAST = Octave(37.0, 0.002, 1u);
const OUTLINE_WARP_NORTH = Octave(41.0, 0.002, 2u);

// Clouds of every size. The billows carry on where these fade out, as a level noise would draw small ones up into spires.
// `npm run measure:shape` gives the outlines' dimension.
const CUMULUS_LARGE = Octave(21.0, 0.72, 3u);
const CUMULUS_MEDIUM = Octave(43.0, 0.56, 4u);
const CUMULUS_SMALL = Octave(89.0, 0.37, 5u);
const CUMULUS_SCRAPS = Octave(173.0, 0.18, 9u);
// Makes the second set of those differ from the first.
const SECOND_SEED = 0x5bd1e995u;

// Patches a few times as wide.
const SHEETS_LARGE = Octave(8.0, 0.82, 6u);
const SHEETS_SMALL = Octave(17.0, 0.45, 7u);
const SHEETS_RAGGED = Octave(23.0, 0.33, 8u);

const BASES_LARGE = Octave(13.0, 0.7, 12u);
const BASES_MEDIUM = Octave(43.0, 0.55, 13u);
const BASES_SMALL = Octave(97.0, 0.45, 14u);

fn cumulusAt(point: vec2f, seed: u32) -> f32 {
  return perlin2(point, CUMULUS_LARGE, seed) + perlin2(point, CUMULUS_MEDIUM, seed) + perlin2(point, CUMULUS_SMALL, seed) + perlin2(point, CUMULUS_SCRAPS, seed);
}

fn fieldTexel(point: vec2f, seed: u32) -> vec4f {
  let warped = point + vec2f(perlin2(point, OUTLINE_WARP_EAST, seed), perlin2(point, OUTLINE_WARP_NORTH, seed));
  return vec4f(
    cumulusAt(point, seed),
    mounds(warped, SHEETS_LARGE, seed) + mounds(warped, SHEETS_SMALL, seed) + perlin2(point, SHEETS_RAGGED, seed),
    cumulusAt(fract(point.yx + 0.37), seed ^ SECOND_SEED),
    perlin2(point, BASES_LARGE, seed) + perlin2(point, BASES_MEDIUM, seed) + perlin2(point, BASES_SMALL, seed)
  );
}
