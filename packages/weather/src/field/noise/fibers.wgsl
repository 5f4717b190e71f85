// Cirrus uncinus. Ice forms in a small dense head, and falls from it in strands that the shear of the wind draws out into
// a hook and a long tail. Lengths are in squares of the lattice, each of which has one tuft. All is tuned by eye.

#import "../shape/terms.wgsl"
#import "./octaves.wgsl"

const TUFTS_ACROSS = 7;
// No tuft reaches further than this from its square.
const TUFT_REACH = 2;
const TUFT_SALT = 70u;
const TUFT_SHAPE_SALT = 71u;
// The tails' heading in radians from the east, and the range by which one may differ.
const TUFT_HEADING = 0.46;
const TUFT_HEADING_RANGE = 0.5;
// The ranges of a tuft's length, and of how far its hook stands aside as a fraction of that.
const TUFT_LENGTHS = vec2f(0.9, 2.6);
const HOOK_DEPTHS = vec2f(0.06, 0.24);
// The fraction of the length within which the hook straightens.
const HOOK_LENGTH = 0.12;
// A tuft's half-width at its head and at its end, as fractions of its length. Its strands fan out with it.
const TUFT_WIDTHS = vec2f(0.035, 0.13);
// Strands are a noise on a lattice that is far larger than a tuft. These are its cells along the tuft and in each
// half-width, coarse and fine, and the contrast of each.
const STRAND_LATTICE = 256.0;
const COARSE_STRANDS = vec2f(3.0, 1.7);
const FINE_STRANDS = vec2f(5.0, 5.0);
const STRAND_CONTRAST = vec2f(0.6, 0.5);
// How far the coarse strands differ in where they start, in depths of the hook.
const HEAD_FRAY = 0.22;
// What is left of a tuft's amount once its head is past.
const TAIL_AMOUNT = 0.5;

// They make the strands waver. Their weights are in repeats.
const FIBER_SWAY = Octave(11.0, 0.007, 72u);
const FIBER_WAVER = Octave(43.0, 0.0011, 73u);
// They clot the strands.
const FIBER_CLOTS = Octave(61.0, 0.22, 76u);
const FINE_CLOTS = Octave(173.0, 0.13, 77u);
// The thin streaks between the tufts: cells along and across them, their contrast, and their amount against a tuft's.
const STREAK_CELLS = vec2f(5.0, 13.0);
const FINE_STREAK_CELLS = vec2f(11.0, 97.0);
const STREAK_CONTRAST = vec2f(0.6, 0.4);
const STREAK_AMOUNT = 0.03;
// The mean and the deviation of the amount's logarithm. `npm run fit -- noise` checks them.
const FIBER_MEAN = -2.75;
const FIBER_DEVIATION = 1.13;

// `place` is along a tuft, from 0 to 1, and across it in half-widths.
fn strandsAt(place: vec2f, cells: vec2f, key: u32) -> f32 {
  return perlinOnPlane(0.5 + place * cells / STRAND_LATTICE, vec2f(STRAND_LATTICE), key);
}

// `offset` is from the head. `random` holds three numbers from 0 to 1.
fn tuftAt(offset: vec2f, random: vec3f, key: u32) -> f32 {
  let angle = TUFT_HEADING + TUFT_HEADING_RANGE * (random.x - 0.5);
  let heading = vec2f(cos(angle), sin(angle));
  let turned = vec2f(dot(offset, heading), offset.y * heading.x - offset.x * heading.y) / mix(TUFT_LENGTHS.x, TUFT_LENGTHS.y, random.y);
  let along = turned.x;
  if (along < -HOOK_LENGTH || along > 1.0) {
    return 0.0;
  }
  let depth = mix(HOOK_DEPTHS.x, HOOK_DEPTHS.y, random.z);
  let hook = exp(-along / HOOK_LENGTH);
  // Where the hook is steep, a strand is wider sideways than it is across.
  let width = mix(TUFT_WIDTHS.x, TUFT_WIDTHS.y, saturate(along)) * length(vec2f(1.0, 0.7 * depth * hook / HOOK_LENGTH));
  let across = (turned.y + depth * (1.0 - hook)) / width;
  if (abs(across) > 3.0) {
    return 0.0;
  }
  let place = vec2f(along, across);
  let strands = vec2f(strandsAt(place, COARSE_STRANDS, key), strandsAt(place, FINE_STRANDS, key + 1u));
  let head = smoothstep(-0.5, 0.3, 1.0 - hook + HEAD_FRAY * strands.x);
  let tail = squared(1.0 - saturate(along)) * (TAIL_AMOUNT + min(hook, 1.0));
  return head * head * tail * exp(dot(STRAND_CONTRAST, strands) - across * across);
}

fn fibersAt(point: vec2f, seed: u32) -> f32 {
  let waver = perlin2(point, FIBER_SWAY, seed) + perlin2(point, FIBER_WAVER, seed);
  let swayed = fract(point + vec2f(-0.5, 1.0) * waver);
  let scaled = swayed * TUFTS_ACROSS;
  // A shear by whole numbers keeps the repeat.
  let sheared = fract(vec2f(swayed.x, 2.0 * swayed.y - swayed.x));
  let streaks = vec2f(perlinOnPlane(sheared, STREAK_CELLS, latticeKey(seed, 74u)), perlinOnPlane(sheared, FINE_STREAK_CELLS, latticeKey(seed, 75u)));
  var amount = STREAK_AMOUNT * exp(dot(STREAK_CONTRAST, streaks));
  for (var y = -TUFT_REACH; y <= TUFT_REACH; y++) {
    for (var x = -TUFT_REACH - 1; x <= 1; x++) {
      let square = vec3i(vec2i(floor(scaled)) + vec2i(x, y), 0);
      let site = latticePoint(square, vec3i(TUFTS_ACROSS), latticeKey(seed, TUFT_SALT));
      let random = latticePoint(square, vec3i(TUFTS_ACROSS), latticeKey(seed, TUFT_SHAPE_SALT));
      amount += (0.3 + site.z) * tuftAt(scaled - vec2f(square.xy) - site.xy, random, u32(1024.0 * site.z));
    }
  }
  return (log(amount) + perlin2(point, FIBER_CLOTS, seed) + perlin2(point, FINE_CLOTS, seed) - FIBER_MEAN) / FIBER_DEVIATION;
}
