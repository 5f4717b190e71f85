// Reads the map of the deck whose turn it is.

#import "../shape/uniforms.wgsl"

var maps: texture_2d_array<f32>;

fn readMap(coordinates: vec2f) -> f32 {
  let corner = deck().mapCorner;
  return textureSampleLevel(maps, linearSampler, min(coordinates * corner.xy, corner.zw), i32(deck().mapIndex), 0.0).r;
}
