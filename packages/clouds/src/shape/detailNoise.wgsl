// The clouds' rims. r: cauliflower, for rising tops. g: wisps, for bases and evaporating sides.

#import "./lattice.wgsl"

var noiseOut: texture_storage_3d<rgba8unorm, write>;

@compute @workgroup_size(4, 4, 4)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let point = (vec3f(id) + 0.5) / vec3f(textureDimensions(noiseOut));
  let cauliflower = 0.55 * billows(point, 6.0, 30u) + 0.3 * billows(point, 12.0, 31u) + 0.15 * billows(point, 21.0, 32u);
  let wisps = 0.14 * gradientNoise3(point, vec3f(4.0), 33u)
    + 0.1 * gradientNoise3(point, vec3f(9.0), 34u)
    + 0.07 * gradientNoise3(point, vec3f(19.0), 35u);
  textureStore(noiseOut, id, vec4f(cauliflower, 0.5 + wisps, 0.0, 0.0));
}
