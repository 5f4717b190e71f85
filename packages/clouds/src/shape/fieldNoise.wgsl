#import { fieldNoiseShader } from "@welkin/weather"
#import "./seed.wgsl"

var noiseOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let point = (vec2f(id.xy) + 0.5) / vec2f(textureDimensions(noiseOut));
  textureStore(noiseOut, id.xy, fieldTexel(point, seedBits()));
}
