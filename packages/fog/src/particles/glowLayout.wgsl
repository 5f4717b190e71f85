// The emission grid is a coarse set of froxels. It is wider than the screen, so that a fire just out of view still
// glows into it.

#import { GLOW_GRID } from "./glowStruct.ts"

const GLOW_SIZE = vec3f(GLOW_COLUMNS, GLOW_ROWS, GLOW_SLICES);
const GLOW_OVERSCAN = 1.3;
// Atomics take integers, so light is summed in fixed point, with this many steps to the unit.
const GLOW_STEPS = 4096.0;

// From 0 to 1 across the grid.
fn glowCoordinates(uv: vec2f, meters: f32) -> vec3f {
  return vec3f(0.5 + (uv - 0.5) / GLOW_OVERSCAN, sqrt(meters / welkin.fog.reach));
}

// The buffer starts with a flag for each slice that holds light, and then has three channels for each cell.
fn powerIndex(cell: vec3u) -> u32 {
  return GLOW_SLICES + 3u * (cell.x + GLOW_COLUMNS * (cell.y + GLOW_ROWS * cell.z));
}
