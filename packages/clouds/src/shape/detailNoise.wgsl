#import { detailNoiseShader } from "@welkin/weather"
#import "./seed.wgsl"

var noiseOut: texture_storage_3d<rgba8unorm, write>;

@compute @workgroup_size(4, 4, 4)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let texel = texelOf(id);
  let point = (vec3f(texel) + 0.5) / vec3f(textureDimensions(noiseOut));
  textureStore(noiseOut, texel, detailTexel(point, seedBits()));
}
