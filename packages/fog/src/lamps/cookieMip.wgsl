// Fills a mip level of every cookie from its copy at full size, with a box filter.

var copies: texture_2d_array<f32>;
var cookiesOut: texture_storage_2d_array<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let size = textureDimensions(cookiesOut);
  if (any(id.xy >= size)) {
    return;
  }
  // A bilinear tap is the mean of two texels by two.
  let taps = f32(max(textureDimensions(copies).x / (2u * size.x), 1u));
  var sum = vec4f(0.0);
  for (var y = 0.5; y < taps; y += 1.0) {
    for (var x = 0.5; x < taps; x += 1.0) {
      sum += textureSampleLevel(copies, linearSampler, (vec2f(id.xy) + vec2f(x, y) / taps) / vec2f(size), id.z, 0.0);
    }
  }
  textureStore(cookiesOut, id.xy, id.z, sum / (taps * taps));
}
