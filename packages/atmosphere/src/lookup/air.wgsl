// Reads the air table.

#import "../airLayout.wgsl"

// A direction's row in the table. The lower half is for rays that end on the ground.
fn airRow(direction: vec3f, isGround: bool) -> f32 {
  let limits = airElevations(welkin.planetRadius, welkin.atmosphere.thickness, welkin.atmosphere.altitude);
  let aboveHorizon = atan2(direction.y, length(direction.xz)) - limits.x;
  let range = select(limits.y - limits.x, -0.5 * PI - limits.x, isGround);
  let fromMiddle = 0.5 + (AIR_ROWS / 2 - 1) * sqrt(saturate(aboveHorizon / range));
  return 0.5 + select(fromMiddle, -fromMiddle, isGround) / AIR_ROWS;
}

fn readAir(part: i32, coordinates: vec3f) -> vec3f {
  let z = (f32(part * AIR_SLICES) + 0.5 + coordinates.z * (AIR_SLICES - 1)) / (AIR_SLICES * AIR_PARTS);
  let x = (0.5 + coordinates.x * (AIR_AZIMUTHS - 1)) / AIR_AZIMUTHS;
  return textureSampleLevel(airTable, linearSampler, vec3f(x, coordinates.y, z), 0.0).rgb;
}

fn airSource(part: i32, light: vec3f, direction: vec3f, rowAndSlice: vec2f) -> vec3f {
  let level = direction.xz;
  let cosAzimuth = dot(level, light.xz) * inverseSqrt(max(dot(level, level) * dot(light.xz, light.xz), 1e-20));
  let coordinates = vec3f(sqrt(saturate(0.5 - 0.5 * cosAzimuth)), rowAndSlice);
  let phase = cornetteShanks(dot(direction, light), welkin.atmosphere.mieAnisotropy);
  return readAir(part, coordinates) + phase * readAir(part + 1, coordinates);
}

fn airAlong(ray: Ray) -> Transfer {
  let isGround = ray.direction.y < horizonMu(welkin.planetRadius, eyeAltitude());
  let path = airPath(welkin.planetRadius, welkin.atmosphere.thickness, eyeAltitude(), ray.direction.y, isGround);
  // Terrain may lie below sea level, so a ground ray carries on past its end, with its last means.
  let inAir = clamp(ray.meters - path.start, 0.0, select(path.size, FAR_AWAY, isGround));
  let rowAndSlice = vec2f(airRow(ray.direction, isGround), airCoordinateAt(path, inAir));
  let opticalDepth = readAir(AIR_EXTINCTION, vec3f(0.0, rowAndSlice)) * AIR_EXTINCTION_UNIT * inAir;
  var source = welkin.nightGlow;
  if (welkin.atmosphere.sunScale.g > 0.0) {
    source += welkin.atmosphere.sunScale * airSource(AIR_SUN, welkin.sunDirection, ray.direction, rowAndSlice);
  }
  if (welkin.atmosphere.moonScale.g > 0.0) {
    source += welkin.atmosphere.moonScale * airSource(AIR_MOON, welkin.moonDirection, ray.direction, rowAndSlice);
  }
  return Transfer(exp(-opticalDepth), source * opacityOf(opticalDepth));
}
