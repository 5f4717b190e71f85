// Where storm cells stand. r: close to a standard normal, as in the field. g: the value at the nearest cell's summit.

#import "./lattice.wgsl"

var noiseOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let point = (vec2f(id.xy) + 0.5) / vec2f(textureDimensions(noiseOut));
  let warp = vec2f(gradientNoise2(point, vec2f(13.0), 50u), gradientNoise2(point, vec2f(14.0), 51u));
  textureStore(noiseOut, id.xy, vec4f(mounds(point + 0.006 * warp, 7.0, 52u), 0.0, 0.0));
}
