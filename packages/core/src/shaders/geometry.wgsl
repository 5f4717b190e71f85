// Places and rays around the eye. An offset is a point in sky space, and `uv` runs from 0 to 1 across the screen and down it.

// An eye below sea level sees the sky of sea level.
fn eyeAltitude() -> f32 {
  return max(welkin.eye.y, 1.0);
}

// The planet's center is always straight below the eye, so that a flat world keeps a level horizon.
struct Place {
  offset: vec3f,
  altitude: f32,
  up: vec3f,
}

fn placeAt(offset: vec3f) -> Place {
  let radius = welkin.planetRadius;
  let height = welkin.eye.y + offset.y;
  let fromCenter = vec3f(offset.x, radius + height, offset.z);
  let reach = length(fromCenter);
  return Place(offset, (tangentSquared(radius, height) + dot(offset.xz, offset.xz)) / (reach + radius), fromCenter / reach);
}

// The place straight above or below another.
fn atAltitude(place: Place, altitude: f32) -> Place {
  return Place(place.offset + place.up * (altitude - place.altitude), altitude, place.up);
}

// A point's meters east and north of the eye, along the ground. On a globe they are in the stereographic plane under the
// eye, which holds all of it.
fn levelOf(offset: vec3f) -> vec2f {
  if (!IS_GLOBE) {
    return offset.xz;
  }
  let fromCenter = vec3f(offset.x, welkin.planetRadius + welkin.eye.y + offset.y, offset.z);
  return offset.xz * (2.0 * welkin.planetRadius / max(length(fromCenter) + fromCenter.y, 1.0));
}

// An offset in the scene's units, and along its axes.
fn welkinInWorld(offset: vec3f) -> vec3f {
  if (IS_GLOBE) {
    return welkin.globeFromSky * offset / welkin.skyFromWorldScale;
  }
  return offset / welkin.skyFromWorldScale;
}

fn worldPositionOf(offset: vec3f) -> vec3f {
  return welkin.eyeInWorld + welkinInWorld(offset);
}

fn uvFromScreen(screen: vec2f) -> vec2f {
  return vec2f(0.5, -0.5) * screen + 0.5;
}

fn directionAtUv(uv: vec2f) -> vec3f {
  return normalize(welkin.skyFromScreen * vec3f(vec2f(2.0, -2.0) * (uv - 0.5), 1.0));
}

// Across one texel in the middle of an image of the view.
fn radiansPerRow(rows: f32) -> f32 {
  return 2.0 * length(welkin.skyFromScreen[1]) / rows;
}

// Where a point lay on the last frame's screen. It is outside 0 to 1 if the point was not in view.
fn previousUv(offset: vec3f) -> vec2f {
  let screen = welkin.previousScreenFromSky * (offset + welkin.eyeMotion);
  return select(vec2f(-1.0), uvFromScreen(screen.xy / screen.z), screen.z > 0.0);
}

fn isOnScreen(uv: vec2f) -> bool {
  return all(uv == saturate2(uv));
}

// It starts at the eye.
struct Ray {
  direction: vec3f,
  meters: f32,
  uv: vec2f,
  // Whether the view's images hold for it, at `uv`.
  hasPixel: bool,
  // Whether it meets no geometry. It then ends on the planet's ground, or is FAR_AWAY long.
  isSky: bool,
}

// To the planet's ground, or FAR_AWAY.
fn metersToGround(mu: f32) -> f32 {
  return select(FAR_AWAY, crossings(welkin.planetRadius, eyeAltitude(), mu, 0.0).x, mu < welkin.horizon);
}

fn skyRay(direction: vec3f) -> Ray {
  return Ray(direction, metersToGround(direction.y), vec2f(-1.0), false, true);
}

// Whether a ray has a place in the view, so that the view's volume holds for it. One from `skyRay` has none.
fn isInView(ray: Ray) -> bool {
  return ray.hasPixel | (ray.uv.x > -1.0);
}

// The sky ray through a place on the screen.
fn skyRayAt(uv: vec2f) -> Ray {
  var ray = skyRay(directionAtUv(uv));
  ray.uv = uv;
  ray.hasPixel = welkin.hasPixels > 0.0;
  return ray;
}

fn rayTo(offset: vec3f) -> Ray {
  let screen = welkin.screenFromSky * offset;
  let isParallel = welkin.orthographic > 0.0;
  let meters = max(select(length(offset), screen.z, isParallel), 1e-4);
  let direction = select(offset / meters, welkin.skyFromScreen[2], isParallel);
  return Ray(direction, meters, uvFromScreen(screen.xy / max(screen.z, 1e-6)), welkinReadsViewImages && welkin.hasPixels > 0.0, false);
}

// The same ray with another length.
fn upTo(ray: Ray, meters: f32) -> Ray {
  return Ray(ray.direction, meters, ray.uv, ray.hasPixel, false);
}
