// Reads the cloud shadow map.

#import "./distant.wgsl"
#import { SIZES } from "./sizes.ts"

// That over the first camera stands for every place.
fn cloudCeiling(place: Place) -> Ceiling {
  return Ceiling(welkin.clouds.ceilingBase, welkin.clouds.ceilingTop, welkin.clouds.cover, welkin.clouds.shade, welkin.clouds.diffusion, welkin.clouds.extinction);
}

// `position` is in texels from the center of the cascade.
fn readCascade(cascade: f32, position: vec2f) -> vec4f {
  return readTexel(welkin.clouds.shadows, welkin.clouds.shadowSide * vec2f(cascade + 0.5, 0.5) + position);
}

fn cloudShadowAt(place: Place) -> vec3f {
  if (!isUsed(welkin.clouds.shadows)) {
    return vec3f(1.0);
  }
  let atSea = welkin.eye.xz + levelOf(place.offset) - welkin.clouds.shadowCenter - welkin.clouds.shadowSlope * place.altitude;
  let extent = max(abs(atSea.x), abs(atSea.y));
  let cascade = clamp(ceil(log2(extent * (2.0 / FINEST_CASCADE_METERS)) / log2(f32(CASCADE_RATIO))), 0.0, CASCADES - 1);
  // From meters to widths of that cascade.
  let scale = exp2(-log2(f32(CASCADE_RATIO)) * cascade - log2(f32(FINEST_CASCADE_METERS)));
  let position = atSea * (scale * (welkin.clouds.shadowSide - 1.0));

  var light = readCascade(cascade, position);
  let intoNext = saturate(12.0 * extent * scale - 5.0);
  if (intoNext > 0.0) {
    // Past the last cascade lies the mean shade, and what is read there counts for nothing.
    let next = readCascade(cascade + 1.0, position / CASCADE_RATIO);
    light = mix(light, select(next, vec4f(1.0 - welkin.clouds.shade), cascade == CASCADES - 1), intoNext);
  }
  light = withDistantShade(light, place, intoNext * f32(cascade == CASCADES - 1));

  // Each channel gives way to the next across its level, and the last to full light.
  let passed = saturate4(place.altitude * welkin.clouds.levelScales + welkin.clouds.levelOffsets);
  return vec3f(light.x + dot(vec4f(light.yzw, 1.0) - light, passed));
}
