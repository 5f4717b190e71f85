// About the optical depth along a ray of a medium that is uniform up to `base`, and thins to 1/e with each `falloff`
// meters above it. It counts from `start` along the ray. It is cheap, as a guide must be.
fn layerOpticalDepth(ray: Ray, start: f32, extinction: f32, base: f32, falloff: f32) -> f32 {
  // All is reckoned from the ray's lowest point, where the medium is densest.
  let radius = welkin.planetRadius;
  let toTangent = -(radius + welkin.eye.y) * ray.direction.y;
  let lowest = max(min(toTangent, ray.meters), start);
  // As `altitudeAlong`, for an altitude that is small beside the radius. At any other there is no medium.
  let height = (tangentSquared(radius, welkin.eye.y) + lowest * (lowest - 2.0 * toTangent)) * (0.5 / radius) - base;
  let slope = (lowest - toTangent) / radius;
  // The planet's curve takes even a level ray out of the layer, as in Chapman's function.
  let rise = sqrt(slope * slope + (2.0 / PI) * falloff / radius);
  let meters = max(ray.meters - start, 0.0);
  let inBase = clamp(-height / rise, 0.0, meters);
  let above = meters - inBase;
  // Within 5% of `meanTransmittance`, for half its cost.
  let falls = above * rise / falloff;
  return extinction * exp(-max(height, 0.0) / falloff) * (inBase + above * inverseSqrt(1.0 + falls * (0.75 + 0.85 * falls)));
}
