// Reads the air table.

#import "./airLayout.wgsl"
#import "./frame.wgsl"
#import "./transfer.wgsl"

var welkinAir: texture_3d<f32>;

// A direction's place in the table, found once for any number of distances.
struct AirRay {
  direction: vec3f,
  path: AirPath,
  row: f32,
}

fn airRay(direction: vec3f) -> AirRay {
  let limits = airElevations(welkin.planetRadius, welkin.airThickness, welkin.airAltitude);
  let aboveHorizon = atan2(direction.y, length(direction.xz)) - limits.x;
  let isGround = direction.y < horizonMu(welkin.planetRadius, eyeAltitude());
  let range = select(limits.y - limits.x, -0.5 * PI - limits.x, isGround);
  let fromMiddle = 0.5 + (AIR_ROWS / 2 - 1) * sqrt(saturate(aboveHorizon / range));
  let path = airPath(welkin.planetRadius, welkin.airThickness, eyeAltitude(), direction.y, isGround);
  return AirRay(direction, path, 0.5 + select(fromMiddle, -fromMiddle, isGround) / AIR_ROWS);
}

fn readAir(part: i32, coordinates: vec3f) -> vec3f {
  let z = (f32(part * AIR_SLICES) + 0.5 + coordinates.z * (AIR_SLICES - 1)) / (AIR_SLICES * AIR_PARTS);
  let x = (0.5 + coordinates.x * (AIR_AZIMUTHS - 1)) / AIR_AZIMUTHS;
  return textureSampleLevel(welkinAir, welkinAtlasSampler, vec3f(x, coordinates.y, z), 0.0).rgb;
}

fn airSource(part: i32, light: vec3f, ray: AirRay, slice: f32) -> vec3f {
  let level = ray.direction.xz;
  let cosAzimuth = dot(level, light.xz) * inverseSqrt(max(dot(level, level) * dot(light.xz, light.xz), 1e-20));
  let coordinates = vec3f(sqrt(saturate(0.5 - 0.5 * cosAzimuth)), ray.row, slice);
  let phase = cornetteShanks(dot(ray.direction, light), welkin.mieAnisotropy);
  return readAir(part, coordinates) + phase * readAir(part + 1, coordinates);
}

// The optical depth up to a distance along a ray, and then that distance's slice.
fn airDepthUpTo(ray: AirRay, meters: f32) -> vec4f {
  // Terrain may lie below sea level, so a ground ray carries on past its end, with its last means.
  let inAir = clamp(meters - ray.path.start, 0.0, select(ray.path.size, FAR_AWAY, ray.row < 0.5));
  let slice = airCoordinateAt(ray.path, inAir);
  return vec4f(readAir(AIR_EXTINCTION, vec3f(0.0, ray.row, slice)) * AIR_EXTINCTION_UNIT * inAir, slice);
}

// The air between the eye and a distance along a ray.
fn airUpTo(ray: AirRay, meters: f32) -> Transfer {
  if (!hasAir()) {
    return CLEAR;
  }
  let reached = airDepthUpTo(ray, meters);
  let depth = reached.rgb;
  let slice = reached.a;
  var source = welkin.nightGlow;
  if (welkin.airSunScale.g > 0.0) {
    source += welkin.airSunScale * airSource(AIR_SUN, welkin.sunDirection, ray, slice);
  }
  if (welkin.airMoonScale.g > 0.0) {
    source += welkin.airMoonScale * airSource(AIR_MOON, welkin.moonDirection, ray, slice);
  }
  return Transfer(exp(-depth), source * opacityOf(depth));
}
