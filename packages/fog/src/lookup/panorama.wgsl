// The volumes in every direction from the first camera, by azimuth and by the sine of the elevation.

fn panoramaDirection(coordinates: vec2f) -> vec3f {
  let azimuth = 2.0 * PI * (coordinates.x - 0.5);
  let up = 2.0 * coordinates.y - 1.0;
  let level = sqrt(saturate(1.0 - up * up));
  return vec3f(level * sin(azimuth), up, level * cos(azimuth));
}

fn volumesToward(direction: vec3f) -> Transfer {
  if (!isUsed(welkin.fog.panorama)) {
    return CLEAR;
  }
  let coordinates = 0.5 + 0.5 * vec2f(atan2(direction.x, direction.z + 1e-9) / PI, direction.y);
  let volumes = readTable(welkin.fog.panorama, coordinates);
  return Transfer(vec3f(1.0 - volumes.a), volumes.rgb / welkin.outputScale);
}
