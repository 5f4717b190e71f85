// The light of a lightning flash, in the cloud around it, in the air and on surfaces. All is tuned by eye.

#import "./cloud.wgsl"
#import "./light.wgsl"

const FLASH_COLOR = vec3f(0.78, 0.8, 1.0);
// The radius of the glow that diffuses out of the cloud.
const FLASH_GLOW_METERS = 1500.0;

fn flashGlowAt(offset: vec3f) -> f32 {
  let spread = distance(welkin.eye + offset, welkin.flashOrigin) / FLASH_GLOW_METERS;
  return 1.6 * exp(-spread * spread) + 0.35 / (1.0 + spread * spread);
}

// What it adds to a ray's cloud. The record says at what distances that lies, so a nearer cloud stays a silhouette.
fn flashInCloud(sight: Sight, cloud: Transfer) -> vec3f {
  let span = cloudSpan(sight.direction.y);
  var sums = 1e-4 * vec2f(flashGlowAt(sight.direction * (metersToCloud(sight.direction.y) + 200.0)), 1.0);
  for (var stop = 0; stop < CLOUD_STOPS && usesCloudImage(sight); stop++) {
    let stretch = readRecord(cloudStopPanel(stop), sight.uv);
    let meters = cloudStopMeters(span, f32(stop) + stretch.z / max(stretch.y, 1e-4));
    sums += stretch.y * vec2f(flashGlowAt(sight.direction * meters), 1.0);
  }
  // Where daylight gets through a cloud, so does the flash. That gives the glow the cloud's own folds.
  let opacity = 1.0 - cloud.transmittance.g;
  let daylight = daylightAt(Place(welkin.cloudBase, vec3f(0.0, 1.0, 0.0)));
  let folds = min(luminance(cloud.inScatter) / max(luminance(daylight.above), 1e-6), 1.6 * opacity);
  return welkin.flashLight * FLASH_COLOR * mix(opacity, folds * folds, 0.8) * sums.x / sums.y;
}

// The radiance that it gives fog and rain near the eye.
fn flashInAir() -> vec3f {
  return 0.12 * welkin.flashAtEye * FLASH_COLOR;
}

// What it adds to a ray that meets no geometry.
fn flashInSky(sight: Sight, fog: Transfer, cloud: Transfer) -> vec3f {
  if (welkin.flashLight <= 0.0) {
    return vec3f(0.0);
  }
  let isCloudy = cloudsPublish(welkin.cloudImage) || cloudsPublish(welkin.cloudPanorama);
  return mix(flashInAir(), select(vec3f(0.0), flashInCloud(sight, cloud), isCloudy), fog.transmittance);
}

// The radiance of a white surface. The whole deck glows, so the light is soft, and it casts no shadows.
fn flashOnSurface(offset: vec3f, normal: vec3f) -> vec3f {
  if (welkin.flashLight <= 0.0) {
    return vec3f(0.0);
  }
  let toward = (welkin.flashOrigin - welkin.eye - offset) / FLASH_SPREAD_METERS;
  let facing = 0.2 + 0.15 * normal.y + 0.6 * max(dot(normal, toward), 0.0) / max(length(toward), 1e-3);
  return welkin.flashLight * FLASH_COLOR * facing / (1.0 + dot(toward, toward));
}
