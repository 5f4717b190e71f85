// How the froxels are laid out. Slices end at reach × (i / slices)², and volumes that lie further off add more
// slices, each a fixed ratio longer. The texture holds two grids, one behind the other:
//   FROXEL_FOG: the in-scatter, in the scene's units as lamps are, and the optical depth from the eye to a slice's far side
//   FROXEL_KEY: the share of the key light in a froxel that gets past geometry and clouds, and through volumes

const FROXEL_FOG = 0.0;
const FROXEL_KEY = 1.0;

fn froxelMeters(side: f32) -> f32 {
  let share = min(side / welkin.fog.nearSlices, 1.0);
  return welkin.fog.reach * share * share * exp2(max(side - welkin.fog.nearSlices, 0.0) * welkin.fog.growth);
}

fn froxelSide(meters: f32) -> f32 {
  let share = meters / welkin.fog.reach;
  return welkin.fog.nearSlices * sqrt(min(share, 1.0)) + log2(max(share, 1.0)) / welkin.fog.growth;
}

// `slice` is 0.5 at the first slice's texel.
fn readFroxel(grid: f32, uv: vec2f, slice: f32) -> vec4f {
  let z = 0.5 * grid + clamp(slice, 0.5, welkin.fog.slices - 0.5) / f32(textureDimensions(froxelGrids).z);
  return textureSampleLevel(froxelGrids, linearSampler, vec3f(uv, z), 0.0);
}
