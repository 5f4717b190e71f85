// One ray through all the clouds, and the air in front of each kind.

#import { shaftsShader } from "@welkin/core"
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

// Those that a ray met, from near to far. With a list, the air's code is laid out once and runs for these alone.
var<private> veils: array<Veil, 3>;
var<private> veilCount: i32;

fn listVeil(veil: Veil, isNext: bool) {
  if (isNext && veil.opacity > 0.0) {
    veils[veilCount] = veil;
    veilCount++;
  }
}

fn traceClouds(sight: Sight, steps: f32, jitter: vec2f) -> Traced {
  let direction = sight.direction;
  let isBelowCirrus = eyeAltitude() < layer.cirrusAltitude;
  let isBelowLayer = eyeAltitude() < layer.base;

  let bodies = bodiesAlong(direction, steps, jitter);
  var cirrus = Veil();
  if (bodies.opacity < 1.0 || !isBelowCirrus) {
    cirrus = cirrusAlong(direction);
  }
  let ofCirrus = cirrus.opacity * (1.0 - bodies.opacity);
  recordStop(select(0.0, CLOUD_STOPS - 0.001, isBelowCirrus), ofCirrus);
  let curtains = curtainsAlong(direction, bodies, jitter.y);

  listVeil(curtains, isBelowLayer);
  listVeil(cirrus, !isBelowCirrus);
  listVeil(bodies, true);
  listVeil(cirrus, isBelowCirrus);
  listVeil(curtains, !isBelowLayer);
  let ray = airRay(direction);
  var color = vec4f(0.0, 0.0, 0.0, 1.0);
  var curtain = vec4f(0.0);
  for (var i = 0; i < veilCount; i++) {
    let veil = veils[i];
    let air = shadedAirAlong(Sight(direction, veil.meters, sight.uv, sight.isRecorded), ray);
    color += color.a * veil.opacity * vec4f(seenThrough(air, veil.radiance), -1.0);
    if (i == 0 && isBelowLayer && curtains.opacity > 0.0) {
      curtain = vec4f(color.rgb, veil.opacity);
    }
  }

  return Traced(color, curtain, select(cirrus.meters, bodies.meters, bodies.opacity > ofCirrus));
}
