// The light that arrives at a place: straight from the key light, and diffusely from sky, clouds and ground.

#import "./airLayout.wgsl"
#import "./cloudLayout.wgsl"

// The share of a light in space that comes through the air. It leaves out the planet's shadow.
fn transmittanceToSpace(altitude: f32, mu: f32) -> vec3f {
  if (!hasAir()) {
    return vec3f(1.0);
  }
  let radius = welkin.planetRadius;
  var start = vec2f(max(altitude, 0.0), mu);
  if (altitude > welkin.airThickness) {
    let inAir = crossings(radius, altitude, mu, welkin.airThickness);
    if (mu >= 0.0 || inAir.x == inAir.y) {
      return vec3f(1.0);
    }
    start = vec2f(welkin.airThickness, -0.5 * (inAir.y - inAir.x) / (radius + welkin.airThickness));
  }
  let coordinates = transmittanceCoordinates(radius, welkin.airThickness, start.x, start.y);
  return exp(-readTable(welkin.transmittanceTable, coordinates).rgb);
}

// The share of the key light that clears the horizon and comes through the air.
fn keyThroughAir(place: Place) -> vec3f {
  let mu = dot(place.up, welkin.keyDirection);
  let overHorizon = mu - horizonMu(welkin.planetRadius, max(place.altitude, 0.0));
  return smoothstep(-SUN_ANGULAR_RADIUS, SUN_ANGULAR_RADIUS, overHorizon) * transmittanceToSpace(place.altitude, mu);
}

// `position` runs from -1 to 1 across the cascade. Past the last one lies the mean shade.
fn readCloudCascade(cascade: f32, position: vec2f) -> vec4f {
  if (cascade >= CLOUD_CASCADES) {
    return vec4f(1.0 - welkin.cloudShade);
  }
  return readTable(panelOf(welkin.cloudShadows, vec2f(CLOUD_CASCADES, 1.0), vec2f(cascade, 0.0)), 0.5 * position + 0.5);
}

// The share of the key light that comes through the clouds.
fn keyThroughClouds(offset: vec3f, altitude: f32) -> f32 {
  if (!cloudsPublish(welkin.cloudShadows) || altitude >= welkin.cloudTop) {
    return 1.0;
  }
  let aboveBase = altitude - welkin.cloudBase;
  let atBase = welkin.eye.xz - welkin.cloudShadowCenter + offset.xz - welkin.cloudShadowSlope * aboveBase;
  let inFinest = 2.0 * atBase / welkin.cloudShadowWidth;
  let extent = max(abs(inFinest.x), abs(inFinest.y));
  let isPast = vec2f(vec2f(extent) > vec2f(1.0, CLOUD_CASCADE_RATIO));
  let scales = 1.0 + isPast * (1.0 / CLOUD_CASCADE_RATIO - 1.0);
  let scale = scales.x * scales.y;
  let cascade = isPast.x + isPast.y;

  var light = readCloudCascade(cascade, clamp(inFinest * scale, vec2f(-1.0), vec2f(1.0)));
  let intoNext = 6.0 * extent * scale - 5.0;
  if (intoNext > 0.0) {
    light = mix(light, readCloudCascade(cascade + 1.0, inFinest * scale / CLOUD_CASCADE_RATIO), min(intoNext, 1.0));
  }

  // Each channel gives way to the next over a quarter of the height, and the last to full light.
  let passed = saturate4(4.0 * aboveBase / (welkin.cloudTop - welkin.cloudBase) - vec4f(0.0, 1.0, 2.0, 3.0));
  return light.x + dot(vec4f(light.yzw, 1.0) - light, passed);
}

// The cosine-weighted mean radiance of a clear sky, per unit of a light at `mu`.
fn skyLightFrom(altitude: f32, mu: f32) -> vec3f {
  if (!hasAir()) {
    // Stands in with roughly the Earth's.
    return vec3f(0.014, 0.024, 0.045) * smoothstep(-0.1, 0.3, mu);
  }
  return exp(readTable(welkin.skyLightTable, diffuseCoordinates(welkin.airThickness, max(altitude, 0.0), mu)).rgb);
}

// The night glow comes from the air, which is about this opaque over the whole sky.
const MEAN_SKY_OPACITY = vec3f(0.12, 0.24, 0.38);

fn clearSkyLight(place: Place) -> vec3f {
  var light = welkin.nightGlow * MEAN_SKY_OPACITY + welkin.sunLight * skyLightFrom(place.altitude, dot(place.up, welkin.sunDirection));
  if (welkin.moonLight.g > 0.0 && welkin.sunDirection.y < 0.0) {
    light += welkin.moonLight * skyLightFrom(place.altitude, dot(place.up, welkin.moonDirection));
  }
  return light;
}

struct Daylight {
  // Irradiance from the key light, where no cloud is in the way.
  key: vec3f,
  // The same on level ground, over pi.
  keyOnLevel: vec3f,
  // Mean radiances of the two hemispheres.
  above: vec3f,
  below: vec3f,
}

// What the clouds take from the sun and the sky, less what they reflect, comes down diffusely. What they reflect
// brightens the sky above them.
fn daylightAt(place: Place) -> Daylight {
  let key = welkin.keyLight * keyThroughAir(place);
  let keyOnLevel = key * max(dot(place.up, welkin.keyDirection), 0.0) / PI;
  let sky = clearSkyLight(place);
  let underClouds = saturate((welkin.cloudTop - place.altitude) / max(welkin.cloudTop - welkin.cloudBase, 1.0));
  let closed = welkin.cloudCover * underClouds;
  let above = mix(sky, ((1.0 + welkin.cloudCover) * sky + keyOnLevel) * welkin.cloudDiffusion, closed);
  let albedo = mix(welkin.groundAlbedo, vec3f(0.7), welkin.cloudCover - closed);
  return Daylight(key, keyOnLevel, above, albedo * (above + keyOnLevel * (1.0 - closed)));
}
