// Turns the scene's depth map from above into the shelter map's heights.

#import { heightRangeStruct } from "./shelter.ts"

var<uniform> range: HeightRange;
var depthMap: texture_2d_array<f32>;
var heightsOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  textureStore(heightsOut, id.xy, vec4f(mix(range.ends.x, range.ends.y, textureLoad(depthMap, id.xy, 0, 0).r)));
}
