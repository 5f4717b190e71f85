// The second of a ray's three passes: lights the places at which it scatters in each deck.

#import "../light/cloudLight.wgsl"
#import "../light/meshShadow.wgsl"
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

// The surroundings at the last place and at the first.
var<workgroup> atEnds: array<array<vec3u, INVOCATIONS>, 2>;

// The weights of the three lights, summed over the places so far.
var<workgroup> summedWeights: array<vec3f, INVOCATIONS>;

fn distancesOf(traced: CloudRay) -> vec4f {
  return firstMeters(traced.ray) + 1000.0 * textureLoad(places, traced.cell, deckIndex, 0);
}

fn opticalDepthOf(traced: CloudRay) -> f32 {
  return textureLoad(amounts, traced.cell, deckIndex, 0).x;
}

// It reads what the march found before each place's probes and again after, which costs less than the registers to hold it.
fn heapLightAlong(traced: CloudRay) -> CloudLight {
  let direction = traced.ray.direction;
  var cover = deck().cover;
  summedWeights[invocation] = vec3f(0.0);
  // The last place goes first.
  for (var turn = 0; turn < 4 && 4.0 * opacityOfBodies(opticalDepthOf(traced)) > f32(max(turn - 1, 0)); turn++) {
    let i = (turn + 3) & 3;
    let before = distancesOf(traced);
    let hasCones = turn == 0 || (turn == 1 && weightOfFirst(before, before[i]) > 0.0);
    clearProbes();
    probeVolumes(direction * before[i], direction, hasCones, traced.jitter.x);
    var here = scatterPointAt(direction * before[i], detailAt(before[i]));
    probeDeck(here, direction, hasCones);

    let distances = distancesOf(traced);
    let opticalDepth = opticalDepthOf(traced);
    here.offset = direction * distances[i];
    let around = probedNeighborhood(here, direction, quarterDepth(i, traced.jitter.y), opticalDepth);
    if (hasCones) {
      let packed = packSurroundings(surroundingsOf(here, direction, around));
      atEnds[turn][invocation] = packed;
      atEnds[1][invocation] = packed;
    }
    let blended = mixSurroundings(atEnds[0][invocation], atEnds[1][invocation], weightOfFirst(distances, distances[i]));
    summedWeights[invocation] += quarterWeights(opacityOfBodies(opticalDepth))[i] * lightWeightsAt(here, direction, blended, around.toLight);
    cover = here.cover;
  }
  return CloudLight(summedWeights[invocation], cover);
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) index: u32) {
  invocation = index;
  let traced = cloudRayAt(id.xy);
  if (!traced.isNeeded) {
    return;
  }
  let direction = traced.ray.direction;
  let first = firstMeters(traced.ray);
  findRegionsAlong(direction);
  for (deckIndex = 0; deckIndex < drawnDeckCount(); deckIndex++) {
    var light = CloudLight();
    if (terms().sheet < 1.0) {
      light = heapLightAlong(traced);
    }
    let opticalDepth = opticalDepthOf(traced);
    let mean = dot(quarterWeights(opacityOfBodies(opticalDepth)), textureLoad(places, traced.cell, deckIndex, 0));
    if (terms().sheet >= 1.0 && opticalDepth > 0.0) {
      light = sheetLightAlong(direction, first + 1000.0 * mean, opticalDepth);
    }
    var lit = vec4f(0.0, 0.0, 0.0, mean);
    if (opticalDepth > 0.0) {
      let offset = direction * (first + 1000.0 * mean);
      light.weights.x *= meshShadowInAllOrders(offset, traced.jitter);
      lit = vec4f(cloudRadiance(light, placeAt(offset)), mean);
    }
    textureStore(litOut, traced.cell, deckIndex, roundedToHalf(min(lit, vec4f(LARGEST_HALF))));
  }
}
