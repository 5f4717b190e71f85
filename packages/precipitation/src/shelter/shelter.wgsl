// Turns the scene's depth from above into the shelter map's heights: of what stands, and then of what moves too.

#import { heightRangeStruct } from "./shelter.ts"

var<uniform> range: HeightRange;
var standingDepth: texture_2d_array<f32>;
var movingDepth: texture_2d_array<f32>;
var heightsOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let standing = mix(range.ends.x, range.ends.y, textureLoad(standingDepth, id.xy, 0, 0).r);
  var highest = standing;
  if (range.hasMoving > 0.0) {
    highest = max(standing, mix(range.ends.x, range.ends.y, textureLoad(movingDepth, id.xy, 0, 0).r));
  }
  textureStore(heightsOut, id.xy, vec4f(standing, highest, 0.0, 0.0));
}
