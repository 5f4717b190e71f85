// The map of the storm cells, each a mound in its own square. Lengths are in squares, and tuned by eye.
//   r: close to a standard normal, as in the field    g: the same for the anvils, which trail downwind
//   b: rain, and under 0 the strength of the shelf ahead of it    a: the peak of the nearest anvil, on the scale of g

#import "./octaves.wgsl"

// Squares along each side of the map, which puts the cells some 16 km apart.
const CELLS_ACROSS = 8;

// `Cell`, in `cells.ts`, says what the members hold. The padding gives the stride that a uniform array needs.
struct StormCell {
  place: vec2f,
  trail: vec2f,
  tower: f32,
  anvil: f32,
  rain: f32,
  padding: f32,
}

var<uniform> stormCells: array<StormCell, CELLS_ACROSS * CELLS_ACROSS>;

// They bend the cells' round outlines. Their weights are in repeats.
const CELL_WARP_EAST = Octave(13.0, 0.006, 50u);
const CELL_WARP_NORTH = Octave(14.0, 0.006, 51u);
// The salt of the lattice that places the cells.
const CELL_SITES_SALT = 52u;
// The fraction of its square over which a cell may stand. With all of it, they would crowd here and leave gaps there.
const SITE_RANGE = vec3f(0.7, 0.7, 1.0);
// A mound has no say in the anvil where it is lower than this, which it is at `MOUND_REACH`.
const ANVIL_BLEND_FLOOR = -1.5;
// The squared radii within which a cell's rain is full, and beyond which there is none: about 2 km and 5 km.
const RAIN_CORE_SQUARED = 0.01;
const RAIN_EDGE_SQUARED = 0.08;

// A raining cell can have a shelf on the side to which it moves: over this range of the cosine from its trail, and out to
// this range of radii. It gives way to this much rain.
const SHELF_COSINES = vec2f(-0.2, 0.35);
const SHELF_RADII = vec2f(0.55, 0.75);
const SHELFLESS_RAIN = 0.7;
// In a strong wind an anvil reaches 1 / (1 - this) times as far downwind, and its peak is this much lower, which keeps the cover.
const TRAIL_SQUEEZE = 0.76;
const TRAIL_LOSS = 0.26;
// It fans out on the way. Distances across the wind count this much less for each square downwind.
const TRAIL_FAN = 0.35;
// Anvils fall away over these squared radii, so that none is the highest at `MOUND_REACH`.
const ANVIL_END_SQUARED = vec2f(1.5, 4.0);

// A cell's place in its square, and a third random number.
fn cellSite(square: vec2i, seed: u32) -> vec3f {
  return 0.5 + SITE_RANGE * (latticePoint(vec3i(square, 0), vec3i(CELLS_ACROSS), latticeKey(seed, CELL_SITES_SALT)) - 0.5);
}

// Anvils are blended where two mounds meet, or one would end in a cliff. The twelfth power leaves each its own elsewhere.
fn anvilWeight(height: f32) -> f32 {
  let lead = max(height - ANVIL_BLEND_FLOOR, 1e-3);
  let cubed = lead * lead * lead;
  return cubed * cubed * cubed * cubed;
}

// `offset` runs from the cell.
fn anvilHeight(cell: StormCell, offset: vec2f) -> f32 {
  let downwind = max(dot(offset, cell.trail), 0.0);
  let along = cell.trail * downwind;
  let squeezed = (1.0 - TRAIL_SQUEEZE) * along + (offset - along) / (1.0 + TRAIL_FAN * downwind);
  let end = smoothstep(ANVIL_END_SQUARED.x, ANVIL_END_SQUARED.y, dot(offset, offset));
  return moundHeight(cell.anvil, dot(squeezed, squeezed)) - TRAIL_LOSS * dot(cell.trail, cell.trail) - end;
}

fn shelfOf(cell: StormCell, offset: vec2f) -> f32 {
  let radius = length(offset);
  let leading = smoothstep(SHELF_COSINES.x, SHELF_COSINES.y, dot(offset, cell.trail) / max(radius, 1e-3));
  return cell.rain * leading * (1.0 - smoothstep(SHELF_RADII.x, SHELF_RADII.y, radius));
}

fn stormTexel(point: vec2f, seed: u32) -> vec4f {
  let warp = vec2f(perlin2(point, CELL_WARP_EAST, seed), perlin2(point, CELL_WARP_NORTH, seed));
  let warped = (point + warp) * CELLS_ACROSS;
  let middle = vec2i(floor(warped));
  var highest = -f32(MOUND_REACH);
  var highestAnvil = highest;
  var anvils = 0.0;
  var weights = 0.0;
  var rain = 0.0;
  var shelf = 0.0;
  for (var y = middle.y - MOUND_REACH; y <= middle.y + MOUND_REACH; y++) {
    let row = CELLS_ACROSS * ((y + CELLS_ACROSS) % CELLS_ACROSS);
    for (var x = middle.x - MOUND_REACH; x <= middle.x + MOUND_REACH; x++) {
      let cell = stormCells[row + (x + CELLS_ACROSS) % CELLS_ACROSS];
      let offset = warped - vec2f(vec2i(x, y)) - cell.place;
      let squaredCells = dot(offset, offset);
      if (squaredCells > MOUND_REACH * MOUND_REACH) {
        continue;
      }
      let anvil = anvilHeight(cell, offset);
      let weight = anvilWeight(anvil);
      highest = max(highest, moundHeight(cell.tower, squaredCells));
      highestAnvil = max(highestAnvil, anvil);
      anvils += weight * moundHeight(cell.anvil, 0.0);
      weights += weight;
      rain += cell.rain * (1.0 - smoothstep(RAIN_CORE_SQUARED, RAIN_EDGE_SQUARED, squaredCells));
      shelf = max(shelf, shelfOf(cell, offset));
    }
  }
  let rainOrShelf = min(rain, 1.0) - shelf * (1.0 - smoothstep(0.0, SHELFLESS_RAIN, rain));
  return vec4f(standardMound(highest), standardMound(highestAnvil), rainOrShelf, standardMound(anvils / weights));
}
