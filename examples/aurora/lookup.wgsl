// How the sky and the scene see the aurora. Its image runs from south to south along x, and up from the horizon along y.

fn curtainCoordinates(direction: vec3f) -> vec2f {
  return vec2f(0.5 + atan2(direction.x, direction.z + 1e-12) / (2.0 * PI), asin(saturate(direction.y)) / (0.5 * PI));
}

fn curtainDirection(coordinates: vec2f) -> vec3f {
  let azimuth = 2.0 * PI * (coordinates.x - 0.5);
  let elevation = 0.5 * PI * coordinates.y;
  return vec3f(cos(elevation) * sin(azimuth), sin(elevation), cos(elevation) * cos(azimuth));
}

fn auroraRadiance(direction: vec3f) -> vec3f {
  if (!isUsed(welkin.aurora.curtains)) {
    return vec3f(0.0);
  }
  return welkin.aurora.scale * readTable(welkin.aurora.curtains, curtainCoordinates(direction)).rgb;
}

fn auroraLight(place: Place) -> vec3f {
  if (!isUsed(welkin.aurora.mean)) {
    return vec3f(0.0);
  }
  return welkin.aurora.scale * readTable(welkin.aurora.mean, vec2f(0.0)).rgb;
}
