// The first of a ray's three passes: finds where it scatters in each deck, and sums its depth slices. Lighting those places
// is a pass of its own, so that neighboring rays do that costly part together, and neither holds the other's registers.

#import "../light/cirrus.wgsl"
#import "../lookup/distant.wgsl"
#import "../volumes/scatterers.wgsl"
#import "./curtains.wgsl"
#import "./rays.wgsl"
#import "./scatterers.wgsl"

// These two have a layer for each deck. The distances of the four places.
var placesOut: texture_storage_2d_array<rgba16float, write>;
// The optical depth of the deck's cloud, and its `Curtains`.
var amountsOut: texture_storage_2d_array<rgba16float, write>;
// Per km, and weighted by the opacity in y, so that a filtered read gives that of the cloud and not of the gaps. Then the
// deck's `slip`, times that.
var inverseDistancesOut: texture_storage_2d<rgba16float, write>;

// What a ray has met so far.
struct Met {
  // Beyond this it is closed.
  reach: f32,
  // Of the cloud that shows most, for the reprojection to follow: how much it shows, its distance, and its deck.
  weight: f32,
  meters: f32,
  deck: i32,
  // Of all its cloud. Rain does not count: it is near, and has no edges to follow.
  transmittance: f32,
}

fn withCloud(before: Met, opacity: f32, meters: f32, index: i32) -> Met {
  var met = before;
  met.transmittance *= 1.0 - opacity;
  let isNearer = meters < before.meters;
  let weight = opacity * select(before.transmittance, 1.0, isNearer);
  met.weight *= select(1.0, 1.0 - opacity, isNearer);
  if (weight > met.weight) {
    met = Met(met.reach, weight, meters, index, met.transmittance);
  }
  return met;
}

// Stores the places in the deck whose turn it is.
fn withScatterers(before: Met, found: Scatterers, traced: CloudRay) -> Met {
  textureStore(placesOut, traced.cell, deckIndex, roundedToHalf(0.001 * max(found.meters - firstMeters(traced.ray), vec4f(0.0))));
  let opacity = opacityOfBodies(found.opticalDepth);
  var met = withCloud(before, opacity, dot(quarterWeights(opacity), found.meters), deckIndex);
  met.reach = select(met.reach, min(met.reach, found.end), opacity >= 1.0);
  return met;
}

fn storeAmounts(traced: CloudRay, opticalDepth: f32, curtains: Curtains) {
  let amounts = vec4f(min(opticalDepth, LARGEST_HALF), curtains.opacity, 0.001 * (curtains.meters - firstMeters(traced.ray)), curtains.sunlit);
  textureStore(amountsOut, traced.cell, deckIndex, roundedToHalf(amounts));
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) index: u32) {
  invocation = index;
  let traced = cloudRayAt(id.xy);
  if (!traced.isNeeded) {
    return;
  }
  let direction = traced.ray.direction;
  let deckCount = i32(cloudscape.deckCount);
  var met = Met(FAR_AWAY, 0.0, 0.0, 0, 1.0);
  if (IS_GLOBE && distantWeight(select(welkin.clouds.handover, welkin.clouds.panoramaHandover, interleave.isPanorama > 0.0), direction.y) >= 1.0) {
    met.reach = 0.0;
  }
  if (HAS_VOLUMES && cloudscape.volumeCount > 0.0) {
    deckIndex = deckCount;
    let found = findScatterersInVolumes(direction, interleave.steps, traced.jitter);
    met = withScatterers(met, found, traced);
    storeAmounts(traced, found.opticalDepth, Curtains());
  }
  findRegionsAlong(direction);
  for (deckIndex = 0; deckIndex < deckCount; deckIndex++) {
    let found = findScatterers(direction, met.reach, interleave.steps * deck().stepFraction, traced.jitter);
    met = withScatterers(met, found, traced);
    storeAmounts(traced, found.opticalDepth, curtainsAlong(direction, met.reach, traced.jitter.y));
  }
  if (interleave.isPanorama + interleave.isEdge > 0.0) {
    return;
  }

  if (met.transmittance > 0.0) {
    let cirrus = cirrusAlong(direction);
    addToSlice(sliceAt(slicedSpan(direction.y), cirrus.meters), cirrus.opacity);
    met = withCloud(met, cirrus.opacity, cirrus.meters, -1);
  }
  let inverseDistance = inverseOf(met.meters);
  let slip = select(vec2f(0.0), decks[max(met.deck, 0)].slip, met.deck >= 0);
  let perKilometer = 1000.0 * inverseDistance;
  textureStore(inverseDistancesOut, id.xy, (1.0 - met.transmittance) * vec4f(perKilometer, 1.0, perKilometer * slip));
  var before = 0.0;
  for (var slice = 0; slice < DEPTH_SLICES && hasSlices(id.xy); slice++) {
    let added = (1.0 - before) * sumsOfSlice(slice);
    storeSlice(id.xy, f32(slice), inverseDistance, vec4f(before, added));
    before += added.x;
  }
}
