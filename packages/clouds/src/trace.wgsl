// One ray through all the clouds, and the air in front of each kind.

#import "./bodies.wgsl"
#import "./curtains.wgsl"
#import "./light/cirrus.wgsl"

struct Traced {
  // Alpha is the transmittance.
  color: vec4f,
  // The light of the precipitation that lies before the clouds, and its opacity.
  curtain: vec4f,
  // The distance of the cloud that shows most, or 0. Rain does not count: it is near, and has no edges to follow.
  meters: f32,
}

// The segments that a ray met, from near to far. With a list, the air's code is inlined once and runs for these alone.
var<private> segments: array<Segment, 3>;
var<private> segmentCount: i32;

fn listSegment(segment: Segment, isNext: bool) {
  if (isNext && segment.opacity > 0.0) {
    segments[segmentCount] = segment;
    segmentCount++;
  }
}

fn traceClouds(ray: Ray, steps: f32, jitter: vec2f) -> Traced {
  let direction = ray.direction;
  let isBelowCirrus = eyeAltitude() < layer.cirrusAltitude;
  let isBelowLayer = eyeAltitude() < layer.base;

  let bodies = bodiesAlong(direction, steps, jitter);
  var cirrus = Segment();
  if (bodies.opacity < 1.0 || !isBelowCirrus) {
    cirrus = cirrusAlong(direction);
  }
  let ofCirrus = cirrus.opacity * (1.0 - bodies.opacity);
  addToSlice(select(0.0, DEPTH_SLICES - 0.001, isBelowCirrus), ofCirrus);
  let curtains = curtainsAlong(direction, bodies, jitter.y);

  listSegment(curtains, isBelowLayer);
  listSegment(cirrus, !isBelowCirrus);
  listSegment(bodies, true);
  listSegment(cirrus, isBelowCirrus);
  listSegment(curtains, !isBelowLayer);
  var color = vec4f(0.0, 0.0, 0.0, 1.0);
  var curtain = vec4f(0.0);
  for (var i = 0; i < segmentCount; i++) {
    let segment = segments[i];
    let air = shadedAirAlong(upTo(ray, segment.meters));
    color += color.a * segment.opacity * vec4f(seenThrough(air, segment.radiance), -1.0);
    if (i == 0 && isBelowLayer && curtains.opacity > 0.0) {
      curtain = vec4f(color.rgb, segment.opacity);
    }
  }

  return Traced(color, curtain, select(cirrus.meters, bodies.meters, bodies.opacity > ofCirrus));
}
