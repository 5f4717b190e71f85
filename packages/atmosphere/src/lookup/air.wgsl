// Reads the air table.

#import "../airLayout.wgsl"

// A direction's row in the table. The lower half is for rays that end on the ground.
fn airRow(direction: vec3f, isGround: bool) -> f32 {
  let limits = welkin.atmosphere.rowLimits;
  let fromHorizon = (halfTangent(direction.y, length(direction.xz)) - limits.x) / (select(limits.y, -1.0, isGround) - limits.x);
  let fromMiddle = 0.5 + (AIR_ROWS / 2 - 1) * sqrt(saturate(fromHorizon));
  return AIR_ROWS / 2 + select(fromMiddle, -fromMiddle, isGround);
}

// The azimuth runs from 0 to 1, and the row and the slice are counted.
fn readAir(part: i32, azimuth: f32, rowAndSlice: vec2f) -> vec4f {
  let slice = min(floor(rowAndSlice.y), AIR_SLICES - 2);
  let texel = vec2f((f32(part * AIR_SLICES) + slice) * AIR_AZIMUTHS + 0.5 + azimuth * (AIR_AZIMUTHS - 1), rowAndSlice.x);
  let table = welkin.atmosphere.table;
  return mix(readViewTexel(table, texel), readViewTexel(table, texel + vec2f(AIR_AZIMUTHS, 0.0)), rowAndSlice.y - slice);
}

fn airSource(part: i32, light: vec3f, direction: vec3f, rowAndSlice: vec2f) -> vec3f {
  let level = direction.xz;
  let cosAzimuth = dot(level, light.xz) * inverseSqrt(max(dot(level, level) * dot(light.xz, light.xz), 1e-20));
  let stored = readAir(part, sqrt(saturate(0.5 - 0.5 * cosAzimuth)), rowAndSlice);
  return exp2(stored.rgb) * aureoleShape(stored.a, dot(direction, light), welkin.atmosphere.mieAnisotropy);
}

fn airAlong(ray: Ray) -> Transfer {
  let isGround = ray.direction.y < welkin.horizon;
  let path = airPath(welkin.planetRadius, welkin.atmosphere.thickness, eyeAltitude(), ray.direction.y, isGround);
  let inAir = clamp(ray.meters - path.start, 0.0, path.size);
  let rowAndSlice = vec2f(airRow(ray.direction, isGround), (AIR_SLICES - 1) * airCoordinateAt(path, inAir));
  // Terrain may lie below sea level, so a ground ray carries on past its end.
  let belowSea = select(0.0, max(ray.meters - path.start - path.size, 0.0), isGround);
  let opticalDepth = readAir(AIR_EXTINCTION, 0.0, rowAndSlice).rgb * (AIR_EXTINCTION_UNIT * inAir) + welkin.atmosphere.seaLevelExtinction * belowSea;
  var source = welkin.nightGlow;
  if (welkin.atmosphere.sunScale.g > 0.0) {
    source += welkin.atmosphere.sunScale * airSource(AIR_SUN, welkin.sunDirection, ray.direction, rowAndSlice);
  }
  if (welkin.atmosphere.moonScale.g > 0.0) {
    source += welkin.atmosphere.moonScale * airSource(AIR_MOON, welkin.moonDirection, ray.direction, rowAndSlice);
  }
  return Transfer(exp(-opticalDepth), source * opacityOf(opticalDepth));
}

fn airGuide(ray: Ray) -> f32 {
  return layerOpticalDepth(ray, 0.0, welkin.atmosphere.seaLevelExtinction.g, 0.0, welkin.atmosphere.scaleHeight);
}
