// Between the scene's space and the sky's.

fn offsetOf(worldPosition: vec3f) -> vec3f {
  return (worldPosition - welkin.eyeInWorld) * welkin.skyFromWorldScale;
}

fn rayToWorld(worldPosition: vec3f) -> Ray {
  return rayTo(offsetOf(worldPosition));
}

// It goes either way.
fn turned(direction: vec3f) -> vec3f {
  return vec3f(direction.xy, select(direction.z, -direction.z, welkin.skyFromWorldScale.z < 0.0));
}
