// The second of a ray's three passes: lights the places at which it scatters in the layer and the voxel clouds.

#import "../light/cloudLight.wgsl"
#import "./quarters.wgsl"
#import "./rays.wgsl"

var places: texture_2d<f32>;
var amounts: texture_2d<f32>;
// Means over the places: the weights of their three lights, and their distance.
var litOut: texture_storage_2d<rgba16float, write>;

fn lightWeightsAlong(direction: vec3f, distances: vec4f, opticalDepth: f32, jitter: vec2f) -> vec3f {
  let opacity = opacityOfBodies(opticalDepth);
  // What lies around a place changes slowly, so it is probed at the first and the last, which go first, and blended
  // between them. All probes share one loop, so that the compiler lays the shape's code out once for them.
  let last = i32(ceil(4.0 * opacity)) - 1;
  var atFirst = Surroundings();
  var atLast = Surroundings();
  var weights = vec3f(0.0);
  for (var turn = 0; turn <= last; turn++) {
    let i = select(turn - 1, turn * last, turn < 2);
    let meters = distances[i];
    let fromEye = min(quarterDepths(jitter.y)[i], opticalDepth);
    let here = scatterPointAt(direction * meters, detailAt(meters), jitter.x);
    var probed = vec4f(0.0);
    var latest = 0.0;
    for (var index = select(LIGHT_PROBE, AWAY_PROBE, turn < 2); index <= LIGHT_PROBE; index++) {
      probed = vec4f(probed.yzw, latest);
      latest = probe(here, index, direction, opennessAt(here.place.altitude));
    }
    if (turn < 2) {
      atLast = surroundingsOf(here, probed, fromEye);
      atFirst = mixSurroundings(atFirst, atLast, f32(turn == 0));
    }
    let around = mixSurroundings(atFirst, atLast, (meters - distances.x) / max(distances[last] - distances.x, 1e-3));
    weights += quarterWeights(opacity)[i] * lightWeightsAt(here, direction, around, fromEye, latest);
  }
  return weights;
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let traced = cloudRayAt(id.xy);
  let opticalDepth = textureLoad(amounts, traced.cell, 0).x;
  if (!traced.isNeeded) {
    return;
  }
  var lit = vec4f(0.0);
  if (opticalDepth > 0.0) {
    let kilometers = textureLoad(places, traced.cell, 0);
    let meters = firstMeters(traced.ray) + 1000.0 * kilometers;
    let quarters = quarterWeights(opacityOfBodies(opticalDepth));
    let weights = lightWeightsAlong(traced.ray.direction, meters, opticalDepth, traced.jitter);
    lit = vec4f(weights, dot(quarters, kilometers));
  }
  textureStore(litOut, traced.cell, roundedToHalf(min(lit, vec4f(LARGEST_HALF))));
}
