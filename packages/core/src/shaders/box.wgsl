// Where a ray enters and leaves the cube from -0.5 to 0.5. It misses if x >= y.
fn boxSpan(origin: vec3f, direction: vec3f) -> vec2f {
  let inverse = 1.0 / select(direction, vec3f(1e-20), abs(direction) < vec3f(1e-20));
  let near = -origin * inverse - 0.5 * abs(inverse);
  let far = -origin * inverse + 0.5 * abs(inverse);
  return vec2f(max(near.x, max(near.y, near.z)), min(far.x, min(far.y, far.z)));
}
