// Fills the diffuse table from its draft, and the sky's light with it.

#import "./lightField.wgsl"

var draftSkyLight: texture_2d<f32>;
var diffuseOut: texture_storage_3d<rgba16float, write>;
var skyLightOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let size = vec3f(textureDimensions(diffuseTable));
  let coordinates = vec2f(id.xy) / vec2f(textureDimensions(skyLightOut) - 1u);
  let place = (0.5 + vec3f(coordinates * (size.xy - 1.0), f32(id.z))) / size;
  textureStore(diffuseOut, id, roundedToHalf(textureSampleLevel(diffuseTable, linearSampler, place, 0.0)));
  if (id.z == 0u) {
    textureStore(skyLightOut, id.xy, roundedToHalf(textureSampleLevel(draftSkyLight, linearSampler, place.xy, 0.0)));
  }
}
