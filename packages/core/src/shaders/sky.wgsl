// What a line of sight that meets no geometry sees.

#import "./cloud.wgsl"
#import "./fog.wgsl"

// The planet's own ground, which lies beyond the scene's terrain.
fn groundRadiance(offset: vec3f) -> vec3f {
  let daylight = daylightAt(Place(0.0, placeAt(offset).up));
  return welkin.groundAlbedo * (daylight.above + daylight.keyOnLevel * keyThroughClouds(offset, 0.0));
}

// `beyond` is what lies behind the air, where the ground does not hide it.
fn skyAlong(sight: Sight, beyond: vec3f) -> vec3f {
  let ray = airRay(sight.direction);
  let cloud = wholeCloudAlong(sight);
  var color = beyond;
  if (cloud.transmittance.g > 0.0) {
    if (hasAir() && sight.meters < FAR_AWAY) {
      color = groundRadiance(sight.direction * sight.meters);
    }
    color = seenThrough(shadedAirAlong(sight, ray), color);
  }
  return seenThrough(fogAlong(sight, ray), seenThrough(cloud, color));
}
