// Light shafts: the air's in-scatter, less the part that lies in shadow.

#import "./air.wgsl"
#import "./light.wgsl"
#import "./records.wgsl"

// The record holds, in two panels, the shaded share of the in-scatter up to each of eight distances. They run from
// 1/64 of the span to all of it, as squares.
const SHAFT_STOPS = 8;

// The part of a ray on which a shadow can fall.
fn shaftSpan(mu: f32) -> vec2f {
  return spanBelow(welkin.planetRadius, eyeAltitude(), mu, welkin.shadowCeiling);
}

fn shaftPanel(index: i32) -> vec4f {
  return panelOf(welkin.lightShafts, vec2f(2.0, 1.0), vec2f(f32(index), 0.0));
}

fn shadedShare(sight: Sight, span: vec2f) -> f32 {
  if (!sight.isRecorded || !cloudsPublish(welkin.lightShafts)) {
    return select(0.0, welkin.cloudShade, cloudsPublish(welkin.cloudShadows));
  }
  let stop = max(SHAFT_STOPS * sqrt(saturate((sight.meters - span.x) / max(span.y - span.x, 1.0))), 1.0);
  var share = 0.0;
  if (stop < 5.0) {
    share += dot(readRecord(shaftPanel(0), sight.uv), saturate4(1.0 - abs(stop - vec4f(1.0, 2.0, 3.0, 4.0))));
  }
  if (stop > 4.0) {
    share += dot(readRecord(shaftPanel(1), sight.uv), saturate4(1.0 - abs(stop - vec4f(5.0, 6.0, 7.0, 8.0))));
  }
  return share;
}

// What shadows change in `air`, the air along the whole sight. Shaded air still scatters the diffuse light, which is
// blue under a fair sky and gray under an overcast one.
fn shaftsAlong(sight: Sight, ray: AirRay, air: Transfer) -> vec3f {
  if (!hasShadedAir() || !hasAir()) {
    return vec3f(0.0);
  }
  let span = shaftSpan(sight.direction.y);
  let share = shadedShare(sight, span);
  if (share <= 0.0 || min(sight.meters, span.y) <= span.x) {
    return vec3f(0.0);
  }
  var near = CLEAR;
  var far = air;
  if (span.x > 0.0) {
    near = airUpTo(ray, span.x);
  }
  if (sight.meters > span.y && ray.row > 0.5) {
    far = airUpTo(ray, span.y);
  }
  let daylight = daylightAt(Place(welkin.cloudBase, placeAt(sight.direction * span.x).up));
  let shaded = 0.5 * (daylight.above + daylight.below) * (near.transmittance - far.transmittance);
  return share * (shaded - (far.inScatter - near.inScatter));
}

fn shadedAirAlong(sight: Sight, ray: AirRay) -> Transfer {
  let air = airUpTo(ray, sight.meters);
  return Transfer(air.transmittance, max(air.inScatter + shaftsAlong(sight, ray, air), vec3f(0.0)));
}
