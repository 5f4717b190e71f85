// Copies a spot light's projection texture into a layer of an array, in linear light.

#import "./lampTexture.wgsl"

var copiesOut: texture_storage_2d_array<rgba16float, write>;

// Along each side of a texel. That reads every texel of a source of up to 1024².
const MOST_TAPS = 8.0;

// Babylon's PBR materials decode the texture whatever its `gammaSpace` is, and ignore its `level`.
fn decoded(color: vec3f) -> vec3f {
  let exact = select(pow((color + 0.055) / 1.055, vec3f(2.4)), color / 12.92, color <= vec3f(0.04045));
  return select(pow(color, vec3f(2.2)), exact, sampling.isExactSrgb > 0.0);
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let size = vec2f(textureDimensions(copiesOut));
  let taps = min(ceil(vec2f(textureDimensions(source)) / size), vec2f(MOST_TAPS));
  var sum = vec3f(0.0);
  for (var y = 0.5; y < taps.y; y += 1.0) {
    for (var x = 0.5; x < taps.x; x += 1.0) {
      sum += decoded(max(sampleSource((vec2f(id.xy) + vec2f(x, y) / taps) / size), vec3f(1e-10)));
    }
  }
  textureStore(copiesOut, id.xy, u32(sampling.layer), vec4f(min(sum / (taps.x * taps.y), vec3f(LARGEST_HALF)), 1.0));
}
