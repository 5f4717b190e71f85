// Between the scene's space and the sky's.

// A coarse mesh of a globe sags kilometers under sea level. No land lies lower than this, so the air ends there.
const LOWEST_LAND_METERS = -500.0;

fn offsetOf(worldPosition: vec3f) -> vec3f {
  let offset = (worldPosition - welkin.eyeInWorld) * welkin.skyFromWorldScale;
  if (IS_GLOBE) {
    return welkin.skyFromGlobe * offset;
  }
  return offset;
}

fn rayToWorld(worldPosition: vec3f) -> Ray {
  var ray = rayTo(offsetOf(worldPosition));
  if (IS_GLOBE && welkin.eye.y > LOWEST_LAND_METERS) {
    let hits = crossings(welkin.planetRadius, welkin.eye.y, ray.direction.y, LOWEST_LAND_METERS);
    ray.meters = select(ray.meters, min(ray.meters, hits.x), 0.0 < hits.x && hits.x < hits.y);
  }
  return ray;
}

fn flipped(direction: vec3f) -> vec3f {
  return vec3f(direction.xy, select(direction.z, -direction.z, welkin.skyFromWorldScale.z < 0.0));
}

// For a direction of length 1.
fn inSky(worldDirection: vec3f) -> vec3f {
  if (IS_GLOBE) {
    return normalize(welkin.skyFromGlobe * flipped(worldDirection));
  }
  return flipped(worldDirection);
}

// It changes a length by up to 0.3% on an ellipsoid.
fn inWorld(direction: vec3f) -> vec3f {
  if (IS_GLOBE) {
    return flipped(welkin.globeFromSky * direction);
  }
  return flipped(direction);
}
