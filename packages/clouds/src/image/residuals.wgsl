// Each fresh ray's residual: its color less the history's.

#import "../trace/upsample.wgsl"
#import "./history.wgsl"

var inverseDistances: texture_2d<f32>;
var residualsOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (any(vec2f(id.xy) >= interleave.rays)) {
    return;
  }
  let previous = texelPreviousUv(vec2f(id.xy) * interleave.block + interleave.offset, textureLoad(inverseDistances, id.xy, 0));
  textureStore(residualsOut, id.xy, select(vec4f(0.0), textureLoad(rays, id.xy, 0) - readHistory(previous), isOnScreen(previous)));
}
