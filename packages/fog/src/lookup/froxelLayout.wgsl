// How the froxels are laid out. Slices end at reach × (i / slices)², and volumes that lie further off add more
// slices, each a fixed ratio longer. The texture holds two grids, one behind the other:
//   FROXEL_FOG: the in-scatter, in the scene's units as lamps are, and the optical depth from the eye to a slice's far side
//   FROXEL_KEY: the fraction of the key light in a froxel that gets past geometry and clouds, and through volumes,
//     and where in the slice its fog lies

const FROXEL_FOG = 0.0;
const FROXEL_KEY = 1.0;

// `slice` is 0 at the eye, and whole at the boundaries between slices. `sliceCoordinate` is the inverse.
fn froxelMeters(slice: f32) -> f32 {
  let fraction = min(slice / welkin.fog.nearSlices, 1.0);
  return welkin.fog.reach * fraction * fraction * exp2(max(slice - welkin.fog.nearSlices, 0.0) * welkin.fog.growth);
}

fn sliceCoordinate(meters: f32) -> f32 {
  let fraction = meters / welkin.fog.reach;
  return welkin.fog.nearSlices * sqrt(min(fraction, 1.0)) + log2(max(fraction, 1.0)) / welkin.fog.growth;
}

// `slice` is 0.5 at the first slice's texel.
fn readFroxel(grid: f32, uv: vec2f, slice: f32) -> vec4f {
  let z = 0.5 * grid + clamp(slice, 0.5, welkin.fog.slices - 0.5) * welkin.fog.texelDepth;
  return textureSampleLevel(froxelGrids, linearSampler, vec3f(uv, z), 0.0);
}
