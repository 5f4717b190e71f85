// Cirrus uncinus. Ice forms in a small dense head, and falls from it in strands that the shear of the wind draws out into
// a hook and a long tail. Lengths are in squares of the lattice, each of which has one tuft. All is tuned by eye.

#import "../shape/terms.wgsl"
#import "./octaves.wgsl"

const TUFTS_ACROSS = 9;
// No tuft reaches further than this from its square.
const TUFT_REACH = 2;
const TUFT_SALT = 70u;
const TUFT_SHAPE_SALT = 71u;
// The tails' heading in radians from the east, and the range by which one may differ.
const TUFT_HEADING = 0.5;
const TUFT_HEADING_RANGE = 0.5;
// The ranges of a tuft's length, and of how far its hook stands aside as a fraction of that.
const TUFT_LENGTHS = vec2f(0.9, 2.2);
const HOOK_DEPTHS = vec2f(0.08, 0.26);
// The fraction of the length within which the hook straightens.
const HOOK_LENGTH = 0.13;
// A tuft's half-width at its head and at its end, as fractions of its length.
const TUFT_WIDTHS = vec2f(0.035, 0.075);
// Strands in each half-width, coarse and fine, and the contrast of each.
const STRANDS = vec2f(1.3, 4.0);
const STRAND_CONTRAST = vec2f(0.4, 0.3);

// They make the strands waver. Their weights are in repeats.
const FIBER_SWAY = Octave(13.0, 0.005, 72u);
const FIBER_WAVER = Octave(47.0, 0.0009, 73u);
// The thin streaks between the tufts: cells along and across them, and their amount against a tuft's.
const STREAK_CELLS = vec2f(5.0, 23.0);
const FINE_STREAK_CELLS = vec2f(13.0, 131.0);
const STREAK_AMOUNT = 0.05;
// The mean and the deviation of the amount's logarithm. `npm run fit -- noise` checks them.
const FIBER_MEAN = -2.2;
const FIBER_DEVIATION = 1.1;

// `offset` is from the head. `random` holds three numbers from 0 to 1.
fn tuftAt(offset: vec2f, random: vec3f, key: u32) -> f32 {
  let angle = TUFT_HEADING + TUFT_HEADING_RANGE * (random.x - 0.5);
  let heading = vec2f(cos(angle), sin(angle));
  let turned = vec2f(dot(offset, heading), offset.y * heading.x - offset.x * heading.y) / mix(TUFT_LENGTHS.x, TUFT_LENGTHS.y, random.y);
  let along = turned.x;
  if (along < -0.1 || along > 1.0 || abs(turned.y) > 0.6) {
    return 0.0;
  }
  let depth = mix(HOOK_DEPTHS.x, HOOK_DEPTHS.y, random.z);
  let aside = depth * exp(-along / HOOK_LENGTH);
  // Where the hook is steep, a strand is wider sideways than it is across.
  let width = mix(TUFT_WIDTHS.x, TUFT_WIDTHS.y, saturate(along)) * length(vec2f(1.0, 0.6 * aside / HOOK_LENGTH));
  let across = (turned.y + depth - aside) / width;
  let onStrands = vec2f(0.02 * along + 0.4, 0.01 * clamp(across, -4.0, 4.0) + 0.5);
  let coarse = perlinOnPlane(onStrands, vec2f(100.0, floor(100.0 * STRANDS.x)), key);
  let fine = perlinOnPlane(onStrands, vec2f(200.0, 100.0 * STRANDS.y), key + 1u);
  let head = smoothstep(-0.1, 0.2, (depth - aside) / depth + 0.1 * coarse);
  let tail = squared(1.0 - saturate(along)) * (0.6 + exp(-abs(along) / HOOK_LENGTH));
  return head * tail * exp(dot(STRAND_CONTRAST, vec2f(coarse, fine)) * (0.5 + saturate(3.0 * along)) - across * across);
}

fn fibersAt(point: vec2f, seed: u32) -> f32 {
  let waver = perlin2(point, FIBER_SWAY, seed) + perlin2(point, FIBER_WAVER, seed);
  let swayed = fract(point + vec2f(-0.5, 1.0) * waver);
  let scaled = swayed * TUFTS_ACROSS;
  // A shear by whole numbers keeps the repeat.
  let sheared = fract(vec2f(swayed.x, 2.0 * swayed.y - swayed.x));
  let streaks = perlinOnPlane(sheared, STREAK_CELLS, latticeKey(seed, 74u)) + perlinOnPlane(sheared, FINE_STREAK_CELLS, latticeKey(seed, 75u));
  var amount = STREAK_AMOUNT * exp(0.4 * streaks);
  for (var y = -TUFT_REACH; y <= TUFT_REACH; y++) {
    for (var x = -TUFT_REACH - 1; x <= 1; x++) {
      let square = vec3i(vec2i(floor(scaled)) + vec2i(x, y), 0);
      let site = latticePoint(square, vec3i(TUFTS_ACROSS), latticeKey(seed, TUFT_SALT));
      let random = latticePoint(square, vec3i(TUFTS_ACROSS), latticeKey(seed, TUFT_SHAPE_SALT));
      amount += (0.3 + site.z) * tuftAt(scaled - vec2f(square.xy) - site.xy, random, u32(1024.0 * site.z));
    }
  }
  return (log(amount) - FIBER_MEAN) / FIBER_DEVIATION;
}
