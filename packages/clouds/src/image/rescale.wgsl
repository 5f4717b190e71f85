// Carries a history over to an image of another size.

var source: texture_2d<f32>;
var resizedOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let size = textureDimensions(resizedOut);
  if (all(id.xy < size)) {
    textureStore(resizedOut, id.xy, roundedToHalf(textureSampleLevel(source, linearSampler, (vec2f(id.xy) + 0.5) / vec2f(size), 0.0)));
  }
}
