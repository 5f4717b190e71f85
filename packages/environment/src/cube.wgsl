// The direction through a point of a cube face, with `uv` from 0 to 1.
fn cubeDirection(face: u32, uv: vec2f) -> vec3f {
  let p = 2.0 * uv - 1.0;
  let side = 1.0 - 2.0 * f32(face & 1u);
  switch face / 2u {
    case 0u: { return normalize(vec3f(side, -p.y, -side * p.x)); }
    case 1u: { return normalize(vec3f(p.x, side, side * p.y)); }
    default: { return normalize(vec3f(side * p.x, -p.y, side)); }
  }
}

// The inverse of `cubeDirection`: the uv, and then the face.
fn cubePoint(direction: vec3f) -> vec3f {
  let size = abs(direction);
  var point = vec3f(direction.x / direction.z, -direction.y / size.z, select(4.0, 5.0, direction.z < 0.0));
  if (size.x >= max(size.y, size.z)) {
    point = vec3f(-direction.z / direction.x, -direction.y / size.x, select(0.0, 1.0, direction.x < 0.0));
  } else if (size.y >= size.z) {
    point = vec3f(direction.x / size.y, direction.z / direction.y, select(2.0, 3.0, direction.y < 0.0));
  }
  return vec3f(0.5 + 0.5 * point.xy, point.z);
}
