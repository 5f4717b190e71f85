// The kinds of noise that the textures are sums of. Each repeats as its point goes from 0 to 1.

#import "./hash.wgsl"

// One term of such a sum.
struct Octave {
  // Along each side of the repeat. Counts with no common factor keep the octaves from lining up.
  cells: f32,
  weight: f32,
  // Tells this octave's lattice from every other's.
  salt: u32,
}

// Gives Perlin's noise a standard deviation of about 1. `npm run fit -- noise` checks it, the mounds' moments and
// `BILLOW_FALLOFF`.
const PERLIN_GAIN = 10.5;
// In cells. A plane lies this far off its lattice, so that its noise is not zero at every lattice point.
const PLANE_OFFSET = 0.137;
// In cells: how much taller the tallest mound is than the lowest, and the radius of its tip. Tuned by eye.
const MOUND_PEAK_RANGE = 0.45;
const MOUND_TIP = 0.2;
// In cells: the mean and the standard deviation of the height of the highest mound over a point.
const MOUND_MEAN = -0.24;
const MOUND_DEVIATION = 0.19;
// In cells. No mound further off than this is the highest.
const MOUND_REACH = 2;
// For each squared cell from a billow's center. It gives the billows a mean of about 0.5.
const BILLOW_FALLOFF = 1.6;

// Three random numbers for a cell that lies at most one repeat outside the lattice.
fn latticePoint(cell: vec3i, cells: vec3i, key: u32) -> vec3f {
  let wrapped = select(select(cell, cell - cells, cell >= cells), cell + cells, cell < vec3i(0));
  return unpackRandom(cellBits(vec3u(wrapped), key));
}

// Perlin's quintic weight of a lattice point that is this many cells off along an axis.
fn perlinWeight(offset: f32) -> f32 {
  let near = 1.0 - abs(offset);
  return near * near * near * (near * (6.0 * near - 15.0) + 10.0);
}

fn perlinOnPlane(point: vec2f, cells: vec2f, key: u32) -> f32 {
  let scaled = point * cells;
  let first = vec2i(floor(scaled));
  var sum = 0.0;
  for (var i = 0; i < 4; i++) {
    let corner = first + vec2i(i & 1, i >> 1u);
    let offset = scaled - vec2f(corner);
    let gradient = latticePoint(vec3i(corner, 0), vec3i(cells.xyx), key) - 0.5;
    sum += perlinWeight(offset.x) * perlinWeight(offset.y) * dot(gradient, vec3f(offset, PLANE_OFFSET));
  }
  return PERLIN_GAIN * sum;
}

fn perlinInVolume(point: vec3f, cells: vec3f, key: u32) -> f32 {
  let scaled = point * cells;
  let first = vec3i(floor(scaled));
  var sum = 0.0;
  for (var i = 0; i < 8; i++) {
    let corner = first + vec3i(i & 1, (i >> 1u) & 1, i >> 2u);
    let offset = scaled - vec3f(corner);
    let gradient = latticePoint(corner, vec3i(cells), key) - 0.5;
    sum += perlinWeight(offset.x) * perlinWeight(offset.y) * perlinWeight(offset.z) * dot(gradient, offset);
  }
  return PERLIN_GAIN * sum;
}

fn perlin2(point: vec2f, octave: Octave, seed: u32) -> f32 {
  return octave.weight * perlinOnPlane(point, vec2f(octave.cells), latticeKey(seed, octave.salt));
}

fn perlin3(point: vec3f, octave: Octave, seed: u32) -> f32 {
  return octave.weight * perlinInVolume(point, vec3f(octave.cells), latticeKey(seed, octave.salt));
}

// The height of a cone with a rounded tip, at a squared distance from its axis. `peak` runs from about 0 to 1.
fn moundHeight(peak: f32, squaredCells: f32) -> f32 {
  return MOUND_PEAK_RANGE * peak - sqrt(squaredCells + MOUND_TIP * MOUND_TIP);
}

// Gives the highest of many mounds a mean of about 0 and a standard deviation of about 1.
fn standardMound(height: f32) -> f32 {
  return (height - MOUND_MEAN) / MOUND_DEVIATION;
}

// Cones of uneven height, one on each of Worley's points.
fn mounds(point: vec2f, octave: Octave, seed: u32) -> f32 {
  let key = latticeKey(seed, octave.salt);
  let scaled = point * octave.cells;
  var highest = -f32(MOUND_REACH);
  for (var y = -MOUND_REACH; y <= MOUND_REACH; y++) {
    for (var x = -MOUND_REACH; x <= MOUND_REACH; x++) {
      let cell = vec2i(floor(scaled)) + vec2i(x, y);
      let random = latticePoint(vec3i(cell, 0), vec3i(i32(octave.cells)), key);
      let offset = vec2f(cell) + random.xy - scaled;
      highest = max(highest, moundHeight(random.z, dot(offset, offset)));
    }
  }
  return octave.weight * standardMound(highest);
}

// The mean and the deviation of a cushion's height. `npm run fit -- noise` checks them.
const CUSHION_MEAN = 0.5;
const CUSHION_DEVIATION = 0.2;

// Cells that are parted by narrow lanes: the root of how much nearer the nearest of Worley's points is than the next.
fn cushions(point: vec2f, octave: Octave, seed: u32) -> f32 {
  let key = latticeKey(seed, octave.salt);
  let scaled = point * octave.cells;
  var nearest = vec2f(2.0);
  for (var i = 0; i < 9; i++) {
    let cell = vec2i(floor(scaled)) + vec2i(i % 3, i / 3) - 1;
    let random = latticePoint(vec3i(cell, 0), vec3i(i32(octave.cells)), key);
    let cells = length(vec2f(cell) + random.xy - scaled);
    nearest = vec2f(min(nearest.x, cells), clamp(cells, nearest.x, nearest.y));
  }
  return octave.weight * (sqrt(nearest.y - nearest.x + 0.02) - CUSHION_MEAN) / CUSHION_DEVIATION;
}

// Round bumps that meet in creases: highest at each of Worley's points, and falling with the squared distance.
fn billows(point: vec3f, octave: Octave, seed: u32) -> f32 {
  let key = latticeKey(seed, octave.salt);
  let scaled = point * octave.cells;
  let first = vec3i(floor(scaled)) - 1;
  var nearest = 1.0;
  for (var z = 0; z < 3; z++) {
    for (var y = 0; y < 3; y++) {
      for (var x = 0; x < 3; x++) {
        let cell = first + vec3i(x, y, z);
        let offset = vec3f(cell) + latticePoint(cell, vec3i(i32(octave.cells)), key) - scaled;
        nearest = min(nearest, dot(offset, offset));
      }
    }
  }
  return octave.weight * saturate(1.0 - BILLOW_FALLOFF * nearest);
}
