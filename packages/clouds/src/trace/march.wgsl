// The first of a ray's three passes: finds where it scatters, and sums its depth slices. Lighting those places is a pass
// of its own, so that neighboring rays do that costly part together, and neither pass holds the other's registers.

#import "../light/cirrus.wgsl"
#import "./curtains.wgsl"
#import "./rays.wgsl"
#import "./scatterers.wgsl"

// The distances of the four places.
var placesOut: texture_storage_2d<rgba16float, write>;
// The bodies' optical depth, and the `Curtains`.
var amountsOut: texture_storage_2d<rgba16float, write>;
// Per km, and weighted by the opacity in y, so that a filtered read gives that of the cloud and not of the gaps.
var inverseDistancesOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let traced = cloudRayAt(id.xy);
  if (!traced.isNeeded) {
    return;
  }
  let direction = traced.ray.direction;
  let first = firstMeters(traced.ray);

  // The nearer of the curtains and the bodies comes first. A loop has the compiler lay the code of each out once.
  let curtainsTurn = select(1, 0, eyeAltitude() < layer.base);
  var curtains = Curtains();
  var found = Scatterers();
  for (var turn = 0; turn < 2; turn++) {
    if (turn == curtainsTurn) {
      curtains = curtainsAlong(direction, traced.jitter.y);
      sliceWeight = 1.0 - curtains.opacity * f32(turn == 0);
    } else {
      found = findScatterers(direction, interleave.steps, traced.jitter);
      sliceWeight *= select(1.0, 1.0 - opacityOfBodies(found.opticalDepth), turn == 0);
    }
  }
  let amounts = vec4f(min(found.opticalDepth, LARGEST_HALF), curtains.opacity, 0.001 * (curtains.meters - first), curtains.sunlit);
  textureStore(placesOut, traced.cell, roundedToHalf(0.001 * max(found.meters - first, vec4f(0.0))));
  textureStore(amountsOut, traced.cell, roundedToHalf(amounts));
  if (interleave.isPanorama + interleave.isEdge > 0.0) {
    return;
  }

  let opacity = opacityOfBodies(found.opticalDepth);
  var cirrus = Segment();
  if (opacity < 1.0) {
    cirrus = cirrusAlong(direction);
  }
  let ofCirrus = cirrus.opacity * (1.0 - opacity);
  addToSlice(select(0.0, DEPTH_SLICES - 0.001, eyeAltitude() < layer.cirrusAltitude), ofCirrus);
  // Of the cloud that shows most. Rain does not count: it is near, and has no edges to follow.
  let inverseDistance = inverseOf(select(cirrus.meters, dot(quarterWeights(opacity), found.meters), opacity > ofCirrus));
  textureStore(inverseDistancesOut, id.xy, (opacity + ofCirrus) * sliceWeight * vec4f(1000.0 * inverseDistance, 1.0, 0.0, 0.0));
  var before = 0.0;
  for (var slice = 0; slice < DEPTH_SLICES && hasSlices(id.xy); slice++) {
    storeSlice(id.xy, f32(slice), inverseDistance, vec4f(before, sliceSums[slice]));
    before += sliceSums[slice].x;
  }
}
