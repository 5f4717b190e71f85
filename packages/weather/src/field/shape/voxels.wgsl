// A voxel cloud's density. The erosion's numbers are tuned by eye.

#import "./terms.wgsl"

var voxels: texture_3d<f32>;

// Where one cloud's grid lies in the texture.
struct VoxelGrid {
  size: vec3f,
  firstSlice: f32,
  // One over the texture's size.
  texel: vec3f,
}

// `local` runs from -0.5 to 0.5 across the cube.
fn readVoxel(grid: VoxelGrid, local: vec3f) -> vec2f {
  let voxel = clamp((local + 0.5) * grid.size, vec3f(0.5), grid.size - 0.5) + vec3f(0.0, 0.0, grid.firstSlice);
  return textureSampleLevel(voxels, repeatSampler, voxel * grid.texel, 0.0).rg;
}

// The density from 0 to 1, and the grid's second channel.
fn erodedVoxel(grid: VoxelGrid, local: vec3f, erosion: f32) -> vec2f {
  let stored = readVoxel(grid, local);
  var density = stored.r;
  if (erosion > 0.0 && density > 0.0) {
    // The noise is fixed to the cube. It brings in density from further out, which carves even a solid grid.
    let fine = textureSampleLevel(detailNoise, repeatSampler, 1.7 * local, 0.0);
    let hollow = erosion * saturate(1.5 - 1.8 * mix(fine.g, fine.r, saturate(0.8 + 2.0 * local.y)));
    let outer = local + 0.12 * hollow * normalize(local + 1e-6);
    density = min(density, readVoxel(grid, outer).r * f32(all(abs(outer) < vec3f(0.5))));
    density = saturate((density - 0.4 * hollow) / (1.0 - 0.4 * hollow));
  }
  return vec2f(density, stored.g);
}
