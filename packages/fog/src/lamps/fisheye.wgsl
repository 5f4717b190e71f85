// Maps the directions within `halfAngle` of an axis to the unit disc, evenly in angle.

fn basisAround(axis: vec3f) -> mat3x3f {
  let across = normalize(cross(axis, select(vec3f(0.0, 1.0, 0.0), vec3f(1.0, 0.0, 0.0), abs(axis.y) > 0.9)));
  return mat3x3f(across, cross(axis, across), axis);
}

fn fisheyePoint(direction: vec3f, axis: vec3f, halfAngle: f32) -> vec2f {
  let local = direction * basisAround(axis);
  let sine = max(length(local.xy), 1e-6);
  return local.xy / sine * atan2(sine, local.z) / halfAngle;
}

fn fisheyeDirection(point: vec2f, axis: vec3f, halfAngle: f32) -> vec3f {
  let radius = max(length(point), 1e-6);
  return basisAround(axis) * vec3f(point / radius * sin(radius * halfAngle), cos(radius * halfAngle));
}
