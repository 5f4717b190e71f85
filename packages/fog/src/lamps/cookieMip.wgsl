// Fills a mip level of every cookie from the level above, with a box filter.

var finer: texture_2d_array<f32>;
var cookiesOut: texture_storage_2d_array<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let size = textureDimensions(cookiesOut);
  if (all(id.xy < size)) {
    textureStore(cookiesOut, id.xy, id.z, textureSampleLevel(finer, linearSampler, (vec2f(id.xy) + 0.5) / vec2f(size), id.z, 0.0));
  }
}
