// Blends the fresh rays into the panorama.

#import "./trace/upsample.wgsl"

var panoramaOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  // Once a ray stands for its own texel alone, there is a thread for each ray and not for each texel.
  let texel = select(vec2f(id.xy) * interleave.block + interleave.offset, vec2f(id.xy), interleave.isCoarse > 0.0);
  var color = freshRays(amongRays(texel), interleave.blur);
  if (interleave.hasHistory > 0.0) {
    color = mix(readTable(welkin.clouds.panorama, texel / (interleave.size - 1.0)), color, freshWeight(texel));
  }
  textureStore(panoramaOut, vec2u(texel), roundedToHalf(color));
}
