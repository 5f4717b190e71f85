// The clouds' bodies.
//   r: three sizes of billow, for heaped cloud    g: smooth lumps, for sheets
//   b, a: a level displacement, which tears the detail into wisps

#import "./lattice.wgsl"

var noiseOut: texture_storage_3d<rgba8unorm, write>;

@compute @workgroup_size(4, 4, 4)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let point = (vec3f(id) + 0.5) / vec3f(textureDimensions(noiseOut));
  let swirl = vec2f(gradientNoise3(point, vec3f(13.0), 20u), gradientNoise3(point, vec3f(14.0), 21u));
  let large = billows(point, 6.0, 22u);
  let heaped = 0.52 * large + 0.32 * billows(point, 13.0, 23u) + 0.16 * billows(point, 29.0, 24u);
  let lumps = 0.5 + 0.35 * (large - 0.5) + 0.08 * gradientNoise3(point, vec3f(5.0, 9.0, 5.0), 25u) + 0.04 * swirl.x;
  textureStore(noiseOut, id, vec4f(heaped, lumps, 0.5 + 0.15 * swirl));
}
