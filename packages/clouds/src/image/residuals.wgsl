// Compares each fresh ray with the history.

#import "./denoise.wgsl"
#import "./history.wgsl"
#import "./resample.wgsl"
#import "./staleness.wgsl"

// Both are compressed: the ray, and that less the history.
var denoisedOut: texture_storage_2d<rgba16float, write>;
var residualsOut: texture_storage_2d<rgba16float, write>;
// The staleness, and the size of the residual.
var stalenessOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (any(vec2f(id.xy) >= interleave.rays)) {
    return;
  }
  let direction = directionAtTexel(vec2f(id.xy) * interleave.block + interleave.offset);
  let previous = texelPreviousUv(direction, textureLoad(inverseDistances, id.xy, 0));
  let nearness = nearnessAround(vec2i(id.xy));
  let staleness = stalenessOf(nearness, direction);
  let color = denoisedRay(vec2i(id.xy), nearness, staleness);
  let residual = select(vec4f(0.0), color - readHistory(previous), isOnScreen(previous));
  textureStore(denoisedOut, id.xy, roundedToHalf(color));
  textureStore(residualsOut, id.xy, residual);
  textureStore(stalenessOut, id.xy, vec4f(max(staleness, ghostStaleness(nearness, residual)), abs(residual.g) + abs(residual.a), 0.0, 0.0));
}
