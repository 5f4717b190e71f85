// Reads the emission grid.

#import "../froxel.wgsl"
#import "./glowLayout.wgsl"

var glow: texture_3d<f32>;

// The radiance that glowing particles give a white fog in a froxel.
fn glowIn(froxel: Froxel) -> vec3f {
  if (grid.hasGlow == 0.0 || froxel.near >= welkin.fog.reach) {
    return vec3f(0.0);
  }
  return textureSampleLevel(glow, linearSampler, glowCoordinates(froxel.uv, 0.5 * (froxel.near + froxel.far)), 0.0).rgb;
}
