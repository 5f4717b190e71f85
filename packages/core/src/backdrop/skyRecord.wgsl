// Draws the sky record, which `recorded.wgsl` reads.

#import "../shaders/sky.wgsl"
#import "./pixel.wgsl"

var recordOut: texture_storage_2d<rgba16float, write>;

fn store(texel: vec2u, light: vec3f, transmittance: vec3f) {
  textureStore(recordOut, texel, vec4f(min(light * skyRecordScale(), vec3f(LARGEST_HALF)), transmittance.g));
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let panel = textureDimensions(recordOut) / vec2u(2u, 1u);
  if (any(id.xy >= panel)) {
    return;
  }
  let sight = sightThrough(screenFromUv((vec2f(id.xy) + 0.5) / vec2f(panel)));
  let layers = skyLayersAlong(sight);
  store(id.xy, seenThrough(layers.behind, celestialGlare(sight.direction)), layers.behind.transmittance);
  store(id.xy + vec2u(panel.x, 0u), layers.front.inScatter, layers.front.transmittance);
}
