// What a line of sight that meets no geometry sees.

#import "./flash.wgsl"
#import "./fog.wgsl"

// The planet's own ground, which lies beyond the scene's terrain.
fn groundRadiance(offset: vec3f) -> vec3f {
  let daylight = daylightAt(Place(0.0, placeAt(offset).up));
  return welkin.groundAlbedo * (daylight.above + daylight.keyOnLevel * keyThroughClouds(offset, 0.0));
}

// From near the ground, a perfect sphere ends in a hard line a few kilometers off, where real land rolls on into the
// haze. So the last few degrees fade to the sky just above them.
fn intoHorizon(sight: Sight, ground: vec3f) -> vec3f {
  let horizon = horizonMu(welkin.planetRadius, eyeAltitude());
  let share = pow(saturate(1.0 - (horizon - sight.direction.y) / 0.1), 4.0) * (1.0 - smoothstep(30.0, 190.0, eyeAltitude()));
  if (share <= 0.0) {
    return ground;
  }
  var above = skySight(normalize(vec3f(sight.direction.x, horizon + 0.001, sight.direction.z)));
  let ray = airRay(above.direction);
  var sky = seenThrough(shadedAirAlong(above, ray), ground);
  if (welkin.cloudCover > 0.0) {
    // So level a ray meets cloud under all but the clearest sky.
    above.meters = metersToCloud(above.direction.y);
    let daylight = daylightAt(placeAt(above.direction * above.meters));
    let cloudy = seenThrough(shadedAirAlong(above, ray), daylight.above + 0.4 * daylight.below);
    sky = mix(cloudy, sky, exp(-20.0 * welkin.cloudCover));
  }
  return mix(ground, sky, share);
}

// The fog, to be laid over a color that has this cloud in it. Seen from above, most of the haze lies behind the
// cloud, so that part is taken back where the cloud hides it.
fn fogOver(cloud: Transfer, sight: Sight, ray: AirRay) -> Transfer {
  let whole = fogAlong(sight, ray);
  if (cloud.transmittance.g == 1.0 || whole.transmittance.g == 1.0 || welkin.eye.y < welkin.cloudBase) {
    return whole;
  }
  let span = cloudSpan(sight.direction.y);
  var toCloud = sight;
  toCloud.meters = min(sight.meters, span.x + min(0.5 * max(span.y - span.x, 0.0), 1.0 / welkin.cloudExtinction));
  let near = fogAlong(toCloud, ray);
  let uncovered = (near.transmittance - whole.transmittance) * cloud.inScatter;
  return Transfer(whole.transmittance, mix(near.inScatter, whole.inScatter, cloud.transmittance) + uncovered);
}

// `beyond` is what lies behind the air, where the ground does not hide it. Lightning must stay out of anything that is kept.
fn skyAlong(sight: Sight, beyond: vec3f, showsLightning: bool) -> vec3f {
  let ray = airRay(sight.direction);
  var cloud = wholeCloudAlong(sight);
  var glow = vec3f(0.0);
  if (showsLightning && welkin.flashLight > 0.0) {
    if (isPublished(welkin.cloudImage) || isPublished(welkin.cloudPanorama)) {
      cloud.inScatter += flashInCloud(sight, cloud);
    }
    glow = flashInAir();
  }
  var color = beyond;
  if (cloud.transmittance.g > 0.0) {
    if (hasAir() && sight.meters < FAR_AWAY) {
      color = groundRadiance(sight.direction * sight.meters);
    }
    color = seenThrough(shadedAirAlong(sight, ray), color);
    if (hasAir() && sight.meters < FAR_AWAY) {
      color = intoHorizon(sight, color);
    }
  }
  let fog = fogOver(cloud, sight, ray);
  return seenThrough(fog, seenThrough(cloud, color)) + glow * (1.0 - fog.transmittance);
}
