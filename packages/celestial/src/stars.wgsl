// A made-up star field with the real sky's counts by magnitude, and the Milky Way where it belongs.

// Each face of a cube has this many cells a side, with one star in each: 14,000 in all, down to magnitude 7.
const STAR_CELLS = 48.0;
const FAINTEST_MAGNITUDE = 7.0;
// A star of magnitude 0 against the sun, whose magnitude is -26.74.
const MAGNITUDE_ZERO = 2.0e-11;
// A star's blur as a standard deviation in pixels. At this width, its sum over the pixels is steady as it moves.
const STAR_BLUR_PIXELS = 0.6;
// Stars have their true light at this pixel size, about that of 1080p. At others they keep their look.
const STAR_PIXEL_ANGLE = 0.001;
const GALACTIC_POLE = vec3f(-0.8677, -0.1981, 0.4560);
const GALACTIC_CENTER = vec3f(-0.0549, -0.8734, -0.4838);
// The brightest of the Milky Way, per steradian and against the sun.
const MILKY_WAY = vec3f(0.85, 0.95, 1.15) * 1.6e-8;

fn pointStars(direction: vec3f, pixelAngle: f32) -> vec3f {
  let size = abs(direction);
  var onAxis = direction;
  var face = 0u;
  if (size.x > max(size.y, size.z)) {
    onAxis = direction.yzx;
    face = 2u;
  } else if (size.y > size.z) {
    onAxis = direction.zxy;
    face = 4u;
  }
  // Cells are even in angle, so that the cube's corners are not crowded.
  let cellAngle = 1.5707963 / STAR_CELLS;
  let cell = floor(atan(onAxis.xy / abs(onAxis.z)) / cellAngle);
  let key = vec3u(vec2u(cell + STAR_CELLS), face + u32(onAxis.z > 0.0));
  let place = hashCell(key, 1u);
  let kind = hashCell(key, 2u);
  let star = normalize(vec3f(tan((cell + mix(vec2f(0.15), vec2f(0.85), place.xy)) * cellAngle), sign(onAxis.z)));

  // Each magnitude has about three times as many stars as the one before.
  let magnitude = max(FAINTEST_MAGNITUDE + 2.0 * log(kind.x + (kind.y - 0.5) / 1024.0) / log(10.0), -1.0);
  let light = MAGNITUDE_ZERO * pow(10.0, -0.4 * magnitude);
  let color = mix(vec3f(1.2, 0.97, 0.75), vec3f(0.85, 0.98, 1.25), kind.z);
  // The blur must fit in the cell. Under very coarse pixels it stays narrow, and the stars fade instead of flickering.
  let blur = min(STAR_BLUR_PIXELS * pixelAngle, 0.06 * cellAngle);
  let narrowing = blur / (STAR_BLUR_PIXELS * pixelAngle);
  let deviations = distance(star, onAxis) / blur;
  let area = 6.2831853 * STAR_BLUR_PIXELS * STAR_BLUR_PIXELS * STAR_PIXEL_ANGLE * STAR_PIXEL_ANGLE;
  return color * light * exp(-0.5 * deviations * deviations) * narrowing * narrowing * narrowing / area;
}

fn milkyWay(direction: vec3f) -> vec3f {
  let latitude = dot(direction, GALACTIC_POLE);
  if (abs(latitude) > 0.5) {
    return vec3f(0.0);
  }
  let bulge = smoothstep(0.2, 1.0, dot(direction, GALACTIC_CENTER));
  let patches = 0.5 * valueNoise(direction * 9.0) + 0.3 * valueNoise(direction * 23.0) + 0.2 * valueNoise(direction * 61.0);
  let across = latitude / mix(0.11, 0.17, bulge);
  let acrossRift = latitude * 22.0 + 5.0 * (patches - 0.5);
  let rift = 1.0 - 0.75 * mix(0.4, 1.0, bulge) * exp(-acrossRift * acrossRift);
  return MILKY_WAY * exp(-across * across) * mix(0.35, 1.0, bulge) * rift * 2.0 * patches;
}

// `direction` is in equatorial coordinates. The result is per unit of sunlight.
fn starRadiance(direction: vec3f, pixelAngle: f32) -> vec3f {
  return pointStars(direction, pixelAngle) + milkyWay(direction);
}
