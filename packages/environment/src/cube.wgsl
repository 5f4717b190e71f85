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
