// The last of a ray's three passes: gives each kind of cloud its color, and sees it through the air before it.

#import "../light/cirrus.wgsl"
#import "../light/radiance.wgsl"
#import "./curtains.wgsl"
#import "./quarters.wgsl"
#import "./rays.wgsl"

var lit: texture_2d<f32>;
var amounts: texture_2d<f32>;
// Alpha is the transmittance.
var raysOut: texture_storage_2d<rgba16float, write>;

// The segments that a ray met, from near to far. With a list, the air's code is inlined once and runs for these alone.
var<private> segments: array<Segment, 3>;
var<private> segmentCount: i32;

fn listSegment(segment: Segment, isNext: bool) {
  if (isNext && segment.opacity > 0.0) {
    segments[segmentCount] = segment;
    segmentCount++;
  }
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let traced = cloudRayAt(id.xy);
  if (!traced.isNeeded) {
    return;
  }
  let direction = traced.ray.direction;
  let first = firstMeters(traced.ray);
  let amount = textureLoad(amounts, traced.cell, 0);
  let ofBodies = textureLoad(lit, traced.cell, 0);
  var bodies = Segment(first + 1000.0 * ofBodies.a, opacityOfBodies(amount.x), vec3f(0.0));
  if (bodies.opacity > 0.0) {
    bodies.radiance = cloudRadiance(ofBodies.rgb, placeAt(direction * bodies.meters));
  }

  let isBelowCirrus = eyeAltitude() < layer.cirrusAltitude;
  let isBelowLayer = eyeAltitude() < layer.base;
  var cirrus = Segment();
  if (bodies.opacity < 1.0 || !isBelowCirrus) {
    cirrus = cirrusAlong(direction);
  }
  var curtains = Segment(first + 1000.0 * amount.z, amount.y, vec3f(0.0));
  if (curtains.opacity > 0.0) {
    curtains.radiance = curtainRadiance(direction * curtains.meters, direction, amount.w);
  }
  listSegment(curtains, isBelowLayer);
  listSegment(cirrus, !isBelowCirrus);
  listSegment(bodies, true);
  listSegment(cirrus, isBelowCirrus);
  listSegment(curtains, !isBelowLayer);

  var color = vec4f(0.0, 0.0, 0.0, 1.0);
  // The light of the precipitation that lies before the clouds, and its opacity.
  var curtain = vec4f(0.0);
  for (var i = 0; i < segmentCount; i++) {
    let segment = segments[i];
    let air = shadedAirAlong(upTo(traced.ray, segment.meters));
    color += color.a * segment.opacity * vec4f(seenThrough(air, segment.radiance), -1.0);
    if (i == 0 && isBelowLayer && curtains.opacity > 0.0) {
      curtain = vec4f(color.rgb, segment.opacity);
    }
  }
  textureStore(raysOut, select(id.xy, traced.texel, interleave.isEdge > 0.0), roundedToHalf(clampCloud(color)));
  if (hasSlices(id.xy)) {
    storeSlice(id.xy, CURTAIN_PANEL, inverseOf(bodies.meters) * bodies.opacity, clampCloud(curtain));
  }
}
