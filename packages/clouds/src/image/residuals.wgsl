// Compares each fresh ray with the history.

#import "./denoise.wgsl"
#import "./history.wgsl"
#import "./resample.wgsl"
#import "./staleness.wgsl"

// Both are compressed: the ray, and that less the history.
var denoisedOut: texture_storage_2d<rgba16float, write>;
var residualsOut: texture_storage_2d<rgba16float, write>;
// The staleness, the size of the residual, and the staleness from parallax alone.
var stalenessOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (any(vec2f(id.xy) >= interleave.rays)) {
    return;
  }
  let direction = directionAtTexel(vec2f(id.xy) * interleave.block + interleave.offset);
  let previous = texelPreviousUv(direction, textureLoad(inverseDistances, id.xy, 0));
  // Reading this before the neighbors keeps the register pressure down.
  let history = readHistory(previous);
  let nearness = nearnessAround(vec2i(id.xy));
  let parallax = parallaxOf(nearness, direction);
  let staleness = stalenessOf(nearness, parallax);
  let color = denoisedRay(vec2i(id.xy), nearness, staleness);
  let residual = select(vec4f(0.0), color - history, isOnScreen(previous));
  let withGhost = max(staleness, ghostStaleness(nearness, residual));
  textureStore(denoisedOut, id.xy, roundedToHalf(color));
  textureStore(residualsOut, id.xy, residual);
  textureStore(stalenessOut, id.xy, vec4f(withGhost, abs(residual.g) + abs(residual.a), driftStaleness(parallax), 0.0));
}
