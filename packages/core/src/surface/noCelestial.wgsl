// Stands in for the sun, moon and stars when there is no atmosphere plugin.
fn celestialRadiance(direction: vec3f) -> vec3f {
  return vec3f(0.0);
}
