// The second of a ray's three passes: lights the places at which it scatters in each deck.

#import "../light/cloudLight.wgsl"
#import "../light/radiance.wgsl"
#import "../light/sheetLight.wgsl"
#import "./quarters.wgsl"
#import "./rays.wgsl"

var places: texture_2d_array<f32>;
var amounts: texture_2d_array<f32>;
// Means over the places: their radiance, and their distance.
var litOut: texture_storage_2d_array<rgba16float, write>;

fn heapLightAlong(direction: vec3f, distances: vec4f, opticalDepth: f32, jitter: vec2f) -> CloudLight {
  let opacity = opacityOfBodies(opticalDepth);
  // What lies around a place changes slowly, so it is probed at the first and the last, which go first, and blended
  // between them. All probes share one loop, so that the compiler lays the shape's code out once for them.
  let last = i32(ceil(4.0 * opacity)) - 1;
  var atFirst = Surroundings();
  var atLast = Surroundings();
  var light = CloudLight(vec3f(0.0), deck().cover);
  for (var turn = 0; turn <= last; turn++) {
    let i = select(turn - 1, turn * last, turn < 2);
    let meters = distances[i];
    let fromEye = min(quarterDepths(jitter.y)[i], opticalDepth);
    let here = scatterPointAt(direction * meters, detailAt(meters), jitter.x);
    var probed = vec4f(0.0);
    var latest = 0.0;
    for (var index = select(LIGHT_PROBE, AWAY_PROBE, turn < 2); index <= LIGHT_PROBE; index++) {
      probed = vec4f(probed.yzw, latest);
      latest = probe(here, index, direction);
    }
    if (turn < 2) {
      atLast = surroundingsOf(here, probed, fromEye);
      atFirst = mixSurroundings(atFirst, atLast, f32(turn == 0));
    }
    let around = mixSurroundings(atFirst, atLast, (meters - distances.x) / max(distances[last] - distances.x, 1e-3));
    light.weights += quarterWeights(opacity)[i] * lightWeightsAt(here, direction, around, fromEye, latest);
    light.cover = here.cover;
  }
  return light;
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let traced = cloudRayAt(id.xy);
  if (!traced.isNeeded) {
    return;
  }
  let direction = traced.ray.direction;
  let first = firstMeters(traced.ray);
  findRegionsAlong(direction);
  for (deckIndex = 0; deckIndex < drawnDeckCount(); deckIndex++) {
    let opticalDepth = textureLoad(amounts, traced.cell, deckIndex, 0).x;
    let kilometers = textureLoad(places, traced.cell, deckIndex, 0);
    let mean = dot(quarterWeights(opacityOfBodies(opticalDepth)), kilometers);
    var lit = vec4f(0.0, 0.0, 0.0, mean);
    var light = CloudLight();
    if (terms().sheet < 1.0) {
      light = heapLightAlong(direction, first + 1000.0 * kilometers, opticalDepth, traced.jitter);
    } else if (opticalDepth > 0.0) {
      light = sheetLightAlong(direction, first + 1000.0 * mean, opticalDepth);
    }
    if (opticalDepth > 0.0) {
      lit = vec4f(cloudRadiance(light, placeAt(direction * (first + 1000.0 * mean))), mean);
    }
    textureStore(litOut, traced.cell, deckIndex, roundedToHalf(min(lit, vec4f(LARGEST_HALF))));
  }
}
