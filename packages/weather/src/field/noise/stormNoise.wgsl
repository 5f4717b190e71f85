// The map of the storm cells, each a mound in its own square. Lengths are in squares, and tuned by eye.
//   r: close to a standard normal, as in the field    g: the nearest cell's anvil, on the same scale    b: rain

#import "./octaves.wgsl"

// Squares along each side of the map, which puts the cells some 16 km apart.
const CELLS_ACROSS = 8;

// `Cell`, in `cells.ts`, says what the members hold. The padding gives the stride that a uniform array needs.
struct StormCell {
  place: vec2f,
  tower: f32,
  anvil: f32,
  rain: f32,
  padding: vec2f,
}

var<uniform> stormCells: array<StormCell, CELLS_ACROSS * CELLS_ACROSS>;

// They bend the cells' round outlines. Their weights are in repeats.
const CELL_WARP_EAST = Octave(13.0, 0.006, 50u);
const CELL_WARP_NORTH = Octave(14.0, 0.006, 51u);
// The salt of the lattice that places the cells.
const CELL_SITES_SALT = 52u;
// The fraction of its square over which a cell may stand. With all of it, they would crowd here and leave gaps there.
const SITE_RANGE = vec3f(0.55, 0.55, 1.0);
// A mound has no say in the anvil where it is lower than this, which it is at `MOUND_REACH`.
const ANVIL_BLEND_FLOOR = -1.5;
// The squared radii within which a cell's rain is full, and beyond which there is none: about 2 km and 5 km.
const RAIN_CORE_SQUARED = 0.01;
const RAIN_EDGE_SQUARED = 0.08;

// A cell's place in its square, and a third random number.
fn cellSite(square: vec2i, seed: u32) -> vec3f {
  return 0.5 + SITE_RANGE * (latticePoint(vec3i(square, 0), vec3i(CELLS_ACROSS), latticeKey(seed, CELL_SITES_SALT)) - 0.5);
}

// Anvils are blended where two mounds meet, or one would end in a cliff. The sixth power leaves each its own elsewhere.
fn anvilWeight(height: f32) -> f32 {
  let lead = max(height - ANVIL_BLEND_FLOOR, 1e-3);
  let cubed = lead * lead * lead;
  return cubed * cubed;
}

fn stormTexel(point: vec2f, seed: u32) -> vec4f {
  let warp = vec2f(perlin2(point, CELL_WARP_EAST, seed), perlin2(point, CELL_WARP_NORTH, seed));
  let warped = (point + warp) * CELLS_ACROSS;
  let middle = vec2i(floor(warped));
  var highest = -f32(MOUND_REACH);
  var anvils = 0.0;
  var weights = 0.0;
  var rain = 0.0;
  for (var y = middle.y - MOUND_REACH; y <= middle.y + MOUND_REACH; y++) {
    let row = CELLS_ACROSS * ((y + CELLS_ACROSS) % CELLS_ACROSS);
    for (var x = middle.x - MOUND_REACH; x <= middle.x + MOUND_REACH; x++) {
      let cell = stormCells[row + (x + CELLS_ACROSS) % CELLS_ACROSS];
      let offset = vec2f(vec2i(x, y)) + cell.place - warped;
      let squaredCells = dot(offset, offset);
      if (squaredCells > MOUND_REACH * MOUND_REACH) {
        continue;
      }
      let height = moundHeight(cell.tower, squaredCells);
      let weight = anvilWeight(height);
      highest = max(highest, height);
      anvils += weight * moundHeight(cell.anvil, 0.0);
      weights += weight;
      if (squaredCells < RAIN_EDGE_SQUARED) {
        rain = max(rain, cell.rain * (1.0 - smoothstep(RAIN_CORE_SQUARED, RAIN_EDGE_SQUARED, squaredCells)));
      }
    }
  }
  return vec4f(standardMound(highest), standardMound(anvils / weights), rain, 0.0);
}
