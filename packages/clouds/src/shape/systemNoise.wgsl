#import { systemNoiseShader } from "@welkin/weather"
#import "./seed.wgsl"

var noiseOut: texture_storage_2d<rgba8unorm, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let texel = texelOf(id);
  let point = (vec2f(texel.xy) + 0.5) / vec2f(textureDimensions(noiseOut));
  textureStore(noiseOut, texel.xy, systemTexel(point, seedBits()));
}
