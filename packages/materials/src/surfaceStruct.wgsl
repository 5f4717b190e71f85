struct WelkinSurface {
  albedo: vec3f,
  roughness: f32,
  // How much of it lies under snow, and how wet the rest is.
  snow: f32,
  wetness: f32,
  // How far snow and puddles level its bumps.
  smoothness: f32,
}
