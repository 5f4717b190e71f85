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

// The weight of the first place's surroundings at a distance, against the last's.
fn weightOfFirst(distances: vec4f, meters: f32) -> f32 {
  let spread = distances.w - distances.x;
  return rampOver(APART_METERS, spread * terms().scale) * (distances.w - meters) / max(spread, 1e-3);
}

// It reads the places in each turn, which costs less than the registers to hold them.
fn heapLightAlong(traced: CloudRay, opticalDepth: f32) -> CloudLight {
  let direction = traced.ray.direction;
  let jitter = traced.jitter;
  let opacity = opacityOfBodies(opticalDepth);
  var atFirst = vec3u(0u);
  var atLast = vec3u(0u);
  var light = CloudLight(vec3f(0.0), deck().cover);
  // The last place goes first. All probes share one loop, so that the compiler lays the shape's code out once for them.
  for (var turn = 0; turn < 4 && 4.0 * opacity > f32(max(turn - 1, 0)); turn++) {
    let i = (turn + 3) & 3;
    let distances = firstMeters(traced.ray) + 1000.0 * textureLoad(places, traced.cell, deckIndex, 0);
    let meters = distances[i];
    let ofFirst = weightOfFirst(distances, meters);
    let here = scatterPointAt(direction * meters, detailAt(meters), jitter.x);
    let hasCones = turn == 0 || (turn == 1 && ofFirst > 0.0);
    var probed = vec4u(0u);
    for (var index = select(LIGHT_PROBE, VIEW_PROBE, hasCones); index <= LIGHT_PROBE; index++) {
      probed = withProbe(probed, index, probe(here, index, direction, hasCones));
    }
    let around = neighborhoodOf(probed, quarterDepth(i, jitter.y), opticalDepth);
    if (hasCones) {
      atFirst = packSurroundings(surroundingsOf(here, direction, around));
      atLast = select(atLast, atFirst, turn == 0);
    }
    let blended = mixSurroundings(atLast, atFirst, ofFirst);
    let toLight = max(around.toLight, leastOpticalDepthToLight(here));
    light.weights += quarterWeights(opacity)[i] * lightWeightsAt(here, direction, blended, toLight);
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
    var light = CloudLight();
    if (terms().sheet < 1.0) {
      light = heapLightAlong(traced, opticalDepth);
    }
    let mean = dot(quarterWeights(opacityOfBodies(opticalDepth)), textureLoad(places, traced.cell, deckIndex, 0));
    if (terms().sheet >= 1.0 && opticalDepth > 0.0) {
      light = sheetLightAlong(direction, first + 1000.0 * mean, opticalDepth);
    }
    var lit = vec4f(0.0, 0.0, 0.0, mean);
    if (opticalDepth > 0.0) {
      lit = vec4f(cloudRadiance(light, placeAt(direction * (first + 1000.0 * mean))), mean);
    }
    textureStore(litOut, traced.cell, deckIndex, roundedToHalf(min(lit, vec4f(LARGEST_HALF))));
  }
}
