// A short line of light in the world, which drops and bolts are both made of.
struct Streak {
  // Its ends, as offsets.
  head: vec3f,
  tail: vec3f,
  // Across it.
  meters: f32,
  // In the scene's units.
  color: vec3f,
  // At zero it is not drawn.
  opacity: f32,
}
