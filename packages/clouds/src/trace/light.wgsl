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

// The last place's surroundings stand for all four, until the first comes to lie this far before it in the field. Tuned by eye.
const APART_METERS = vec2f(200.0, 500.0);

fn heapLightAlong(direction: vec3f, distances: vec4f, opticalDepth: f32, jitter: vec2f) -> CloudLight {
  let weights = quarterWeights(opacityOfBodies(opticalDepth));
  let spread = distances.w - distances.x;
  let apart = rampOver(APART_METERS, spread * terms().scale);
  var atFirst = vec3u(0u);
  var atLast = vec3u(0u);
  var light = CloudLight(vec3f(0.0), deck().cover);
  // The last place goes first. All probes share one loop, so that the compiler lays the shape's code out once for them.
  for (var turn = 0; turn < 4 && weights[max(turn - 1, 0)] > 0.0; turn++) {
    let i = (turn + 3) & 3;
    let meters = distances[i];
    let here = scatterPointAt(direction * meters, detailAt(meters), jitter.x);
    let hasCones = turn == 0 || (turn == 1 && apart > 0.0);
    var around = Neighborhood(vec3f(0.0), vec3f(0.0), 0.0, min(quarterDepths(jitter.y)[i], opticalDepth), opticalDepth);
    for (var index = select(LIGHT_PROBE, VIEW_PROBE, hasCones); index <= LIGHT_PROBE; index++) {
      let depths = probe(here, index, direction, hasCones);
      around.wholeView = select(around.wholeView, max(around.fromEye + depths.x, opticalDepth), index == VIEW_PROBE);
      around.against = vec3f(around.along.z, around.against.xy);
      around.along = vec3f(depths.y, around.along.xy);
      around.toLight = depths.x;
    }
    if (hasCones) {
      atFirst = packSurroundings(surroundingsOf(here, direction, around));
      atLast = select(atLast, atFirst, turn == 0);
    }
    let blended = mixSurroundings(atLast, atFirst, apart * (distances.w - meters) / max(spread, 1e-3));
    light.weights += weights[i] * lightWeightsAt(here, direction, blended, around.toLight);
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
