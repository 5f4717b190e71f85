// Reads the cloud shadow map.

#import { SIZES } from "./sizes.ts"

// The layer is the same over every place.
fn cloudCeiling(place: Place) -> Ceiling {
  return Ceiling(welkin.clouds.base, welkin.clouds.top, welkin.clouds.cover, welkin.clouds.shade, welkin.clouds.diffusion, welkin.clouds.extinction);
}

// `position` runs from -1 to 1 across the cascade. Past the last one lies the mean shade.
fn readCascade(cascade: f32, position: vec2f) -> vec4f {
  if (cascade >= CASCADES) {
    return vec4f(1.0 - welkin.clouds.shade);
  }
  return readTable(panelOf(welkin.clouds.shadows, vec2f(CASCADES, 1.0), vec2f(cascade, 0.0)), 0.5 * position + 0.5);
}

fn cloudShadowAt(place: Place) -> vec3f {
  if (!isUsed(welkin.clouds.shadows) || place.altitude >= welkin.clouds.top) {
    return vec3f(1.0);
  }
  let aboveBase = place.altitude - welkin.clouds.base;
  let atBase = welkin.eye.xz - welkin.clouds.shadowCenter + place.offset.xz - welkin.clouds.shadowSlope * aboveBase;
  let inFinest = 2.0 * atBase / FINEST_CASCADE_METERS;
  let extent = max(abs(inFinest.x), abs(inFinest.y));
  let isPast = vec2f(vec2f(extent) > vec2f(1.0, CASCADE_RATIO));
  let scales = 1.0 + isPast * (1.0 / CASCADE_RATIO - 1.0);
  let scale = scales.x * scales.y;
  let cascade = isPast.x + isPast.y;

  var light = readCascade(cascade, clamp(inFinest * scale, vec2f(-1.0), vec2f(1.0)));
  let intoNext = 6.0 * extent * scale - 5.0;
  if (intoNext > 0.0) {
    light = mix(light, readCascade(cascade + 1.0, inFinest * scale / CASCADE_RATIO), min(intoNext, 1.0));
  }

  // Each channel gives way to the next over a quarter of the height, and the last to full light.
  let passed = saturate4(4.0 * aboveBase / (welkin.clouds.top - welkin.clouds.base) - vec4f(0.0, 1.0, 2.0, 3.0));
  return vec3f(light.x + dot(vec4f(light.yzw, 1.0) - light, passed));
}
