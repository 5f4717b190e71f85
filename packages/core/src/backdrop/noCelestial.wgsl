// Stands in for the sun, moon and stars when there is no atmosphere plugin.

fn celestialGlare(direction: vec3f) -> vec3f {
  return vec3f(0.0);
}

fn celestialStars(direction: vec3f) -> vec3f {
  return vec3f(0.0);
}

fn celestialRadiance(direction: vec3f) -> vec3f {
  return vec3f(0.0);
}
