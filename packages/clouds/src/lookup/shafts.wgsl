// Reads the image of light shafts.

// It holds, in two panels, the shaded fraction of the in-scatter up to each of eight distances. Distance i lies at
// (i / 8)² of the span.
const SHAFT_SLICES = 8;

// A span leaps where rays start to meet the ground, and the image cannot be filtered across that. So for an eye up to this
// altitude the leap is moved under the horizon, by up to this angle, where a ray crosses little air.
const LOW_EYE_METERS = 3000.0;
const LEAP_RADIANS = 0.06;

// The part of a ray on which a shadow can fall.
fn shaftSpan(mu: f32) -> vec2f {
  let raised = min(mu + LEAP_RADIANS * saturate(1.0 - welkin.eye.y / LOW_EYE_METERS), welkin.horizon + 1e-5);
  return spanBelow(welkin.planetRadius, eyeAltitude(), max(mu, raised), welkin.clouds.shadowTop);
}

fn shaftPanel(index: i32) -> vec4f {
  return panelOf(welkin.clouds.shafts, vec2f(2.0, 1.0), vec2f(f32(index), 0.0));
}

fn shaftsAlong(ray: Ray) -> Shafts {
  if (welkin.clouds.shadowTop <= 0.0) {
    return Shafts();
  }
  let span = shaftSpan(ray.direction.y);
  if (!ray.hasPixel | !isUsed(welkin.clouds.shafts)) {
    return Shafts(span, select(0.0, welkin.clouds.shade, isUsed(welkin.clouds.shadows)));
  }
  let slice = max(SHAFT_SLICES * sqrt(saturate((ray.meters - span.x) / max(span.y - span.x, 1.0))), 1.0);
  var fraction = 0.0;
  if (slice < 5.0) {
    fraction += dot(readViewImage(shaftPanel(0), ray.uv), saturate4(1.0 - abs(slice - vec4f(1.0, 2.0, 3.0, 4.0))));
  }
  if (slice > 4.0) {
    fraction += dot(readViewImage(shaftPanel(1), ray.uv), saturate4(1.0 - abs(slice - vec4f(5.0, 6.0, 7.0, 8.0))));
  }
  return Shafts(span, fraction);
}
