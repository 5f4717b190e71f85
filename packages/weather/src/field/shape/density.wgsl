// A sample of the cloud field, and the density that follows from it.

struct Shape {
  // Roughly the meters to the nearest cloud's surface, and negative inside it.
  signedDistance: f32,
  // The meters under the surface over which the density rises from nothing to full.
  rim: f32,
  // Positive on a bump, and negative in a crease.
  bulge: f32,
  // The meters that are surely clear.
  stride: f32,
  // The density under the rim, from 0 to 1.
  water: f32,
  // As `bulge`, of the detail that is finer than the light's taps.
  grain: f32,
}

// The rim of a sample in clear air, where any would do.
const CLEAR_RIM_METERS = 100.0;
const NO_CLOUD = Shape(1000.0, CLEAR_RIM_METERS, 0.0, 0.0, 1.0, 0.0);

// In rims. Over a smaller change than this, the mean's quotient is lost in rounding.
const LEAST_RAMP_CHANGE = 0.01;

// From 0 in clear air to 1 in a cloud's core.
fn densityOf(shape: Shape) -> f32 {
  return shape.water * saturate(-shape.signedDistance / shape.rim);
}

// The mean density between two samples, with the signed distance taken as linear between them.
fn meanDensity(start: Shape, end: Shape) -> f32 {
  let isEndDeeper = end.signedDistance < start.signedDistance;
  let rim = select(start.rim, end.rim, isEndDeeper);
  let rims = -vec2f(start.signedDistance, end.signedDistance) / rim;
  let ramp = saturate(rims);
  let integrals = 0.5 * ramp * ramp + max(rims - 1.0, vec2f(0.0));
  let change = rims.y - rims.x;
  return select(start.water, end.water, isEndDeeper) * select(saturate((integrals.y - integrals.x) / change), ramp.x, abs(change) < LEAST_RAMP_CHANGE);
}
