// Fills a mip level of a cube from one of any other size. From twice the side, that is a box filter.

var source: texture_2d_array<f32>;
var cubeOut: texture_storage_2d_array<rgba16float, write>;
var mipSampler: sampler;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let size = textureDimensions(cubeOut);
  if (all(id.xy < size)) {
    textureStore(cubeOut, id.xy, id.z, textureSampleLevel(source, mipSampler, (vec2f(id.xy) + 0.5) / vec2f(size), id.z, 0.0));
  }
}
