// Draws the sky buffer, as `pixel.wgsl` lays it out.

#import "./pixel.wgsl"

var bufferOut: texture_storage_2d<rgba16float, write>;

fn stored(radiance: vec3f) -> vec3f {
  return min(radiance * skyBufferScale(), vec3f(LARGEST_HALF));
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let panel = vec2u(welkin.skyBuffer.zw) / vec2u(SKY_PANELS, 1u);
  // A spare thread repeats an edge texel, as a branch around all this would spill its mask from the scalar registers.
  let texel = min(id.xy, panel - 1u);
  var ray = skyRayAt((vec2f(texel) + 0.5) / vec2f(panel));
  // Only a view with pixels has a buffer, and knowing that spares the code for the others.
  ray.hasPixel = true;
  let layers = skyLayersAlong(ray);
  let next = vec2u(panel.x, 0u);
  textureStore(bufferOut, texel, vec4f(stored(layers.behind.inScatter), layers.front.transmittance.r));
  textureStore(bufferOut, texel + next, vec4f(layers.behind.transmittance, layers.front.transmittance.g));
  textureStore(bufferOut, texel + 2u * next, vec4f(stored(layers.front.inScatter), layers.front.transmittance.b));
}
