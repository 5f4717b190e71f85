// Where clouds stand. The squares of a channel's weights add up to about 1, so that it is close to a standard normal
// and a threshold gives a known cover. The sizes, and the balance among the weights, are tuned by eye.
//   r: cumulus    g: sheets    b: the height of the tops    a: the height of the bases

#import "./octaves.wgsl"

// They bend the mounds' round outlines. Their weights are in repeats.
const OUTLINE_WARP_EAST = Octave(37.0, 0.002, 1u);
const OUTLINE_WARP_NORTH = Octave(41.0, 0.002, 2u);

// Clouds a kilometer or two apart, which gather in groups.
const CUMULUS_LARGE = Octave(25.0, 0.74, 3u);
const CUMULUS_SMALL = Octave(59.0, 0.47, 4u);
const CUMULUS_GROUPS = Octave(14.0, 0.48, 5u);

// Patches a few times as wide.
const SHEETS_LARGE = Octave(8.0, 0.82, 6u);
const SHEETS_SMALL = Octave(17.0, 0.45, 7u);
const SHEETS_RAGGED = Octave(23.0, 0.33, 8u);

const TOPS_LARGE = Octave(11.0, 0.75, 9u);
const TOPS_MEDIUM = Octave(29.0, 0.55, 10u);
const TOPS_SMALL = Octave(67.0, 0.35, 11u);

const BASES_LARGE = Octave(13.0, 0.7, 12u);
const BASES_MEDIUM = Octave(43.0, 0.55, 13u);
const BASES_SMALL = Octave(97.0, 0.45, 14u);

fn fieldTexel(point: vec2f, seed: u32) -> vec4f {
  let warped = point + vec2f(perlin2(point, OUTLINE_WARP_EAST, seed), perlin2(point, OUTLINE_WARP_NORTH, seed));
  return vec4f(
    mounds(warped, CUMULUS_LARGE, seed) + mounds(warped, CUMULUS_SMALL, seed) + perlin2(point, CUMULUS_GROUPS, seed),
    mounds(warped, SHEETS_LARGE, seed) + mounds(warped, SHEETS_SMALL, seed) + perlin2(point, SHEETS_RAGGED, seed),
    perlin2(point, TOPS_LARGE, seed) + perlin2(point, TOPS_MEDIUM, seed) + perlin2(point, TOPS_SMALL, seed),
    perlin2(point, BASES_LARGE, seed) + perlin2(point, BASES_MEDIUM, seed) + perlin2(point, BASES_SMALL, seed)
  );
}
