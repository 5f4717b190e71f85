// Reads the cloud shadow map.

#import { SIZES } from "./sizes.ts"

// That over the first camera stands for every place.
fn cloudCeiling(place: Place) -> Ceiling {
  return Ceiling(welkin.clouds.ceilingBase, welkin.clouds.ceilingTop, welkin.clouds.cover, welkin.clouds.shade, welkin.clouds.diffusion, welkin.clouds.extinction);
}

// `position` runs from -1 to 1 across the cascade.
fn readCascade(cascade: f32, position: vec2f) -> vec4f {
  let side = welkin.clouds.shadowSide;
  return readTable(vec4f(welkin.clouds.shadows.xy + vec2f(cascade * side, 0.0), side, side), 0.5 * position + 0.5);
}

fn cloudShadowAt(place: Place) -> vec3f {
  if (!isUsed(welkin.clouds.shadows)) {
    return vec3f(1.0);
  }
  let atBase = welkin.eye.xz - welkin.clouds.shadowCenter + place.offset.xz - welkin.clouds.shadowSlope * place.altitude;
  let extent = max(abs(atBase.x), abs(atBase.y));
  let isPast = vec2f(extent) > 0.5 * FINEST_CASCADE_METERS * vec2f(1.0, CASCADE_RATIO);
  let cascade = select(f32(isPast.x), 2.0, isPast.y);
  let scale = 2.0 / FINEST_CASCADE_METERS * select(select(1.0, 1.0 / CASCADE_RATIO, isPast.x), 1.0 / (CASCADE_RATIO * CASCADE_RATIO), isPast.y);

  var light = readCascade(cascade, clamp(atBase * scale, vec2f(-1.0), vec2f(1.0)));
  let intoNext = saturate(6.0 * extent * scale - 5.0);
  if (intoNext > 0.0) {
    // Past the last cascade lies the mean shade.
    let next = readCascade(cascade + 1.0, atBase * scale / CASCADE_RATIO);
    light = mix(light, select(next, vec4f(1.0 - welkin.clouds.shade), isPast.y), intoNext);
  }

  // Each channel gives way to the next across its level, and the last to full light.
  let passed = saturate4(place.altitude * welkin.clouds.levelScales + welkin.clouds.levelOffsets);
  return vec3f(light.x + dot(vec4f(light.yzw, 1.0) - light, passed));
}
