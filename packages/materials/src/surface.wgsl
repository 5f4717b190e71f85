// What materials call. Positions are in world space, and colors are linear and in the scene's light units.

#import "./ground.wgsl"
#import "./sky.wgsl"
#import "./water.wgsl"

fn offsetOf(worldPosition: vec3f) -> vec3f {
  return (worldPosition - welkin.eyeInWorld) * welkin.skyFromWorldScale;
}

// From the x, y and w of a point in clip space, for shaders that pass no world position on.
fn welkinWorldPositionOfClip(clip: vec3f) -> vec3f {
  return welkin.eyeInWorld + welkin.skyFromScreen * clip * sign(welkin.skyFromWorldScale);
}

fn skyDirectionOf(worldDirection: vec3f) -> vec3f {
  return normalize(worldDirection * welkin.skyFromWorldScale);
}

fn composite(color: vec3f, transfer: Transfer) -> vec3f {
  let inScatter = transfer.inScatter + flashInAir() * (1.0 - transfer.transmittance);
  return max(color * transfer.transmittance + inScatter * welkin.outputScale, vec3f(0.0));
}

// The share of the key light that arrives through air, cloud and fog.
fn sunVisibility(worldPosition: vec3f) -> vec3f {
  let offset = offsetOf(worldPosition);
  let place = placeAt(offset);
  return keyThroughAir(place) * keyThroughClouds(offset, place.altitude) * keyThroughFog(offset, place.altitude);
}

// The key light above the air.
fn welkinKeyLight() -> vec3f {
  return welkin.keyLight * welkin.outputScale;
}

// Toward the key light, in world space.
fn welkinKeyDirection() -> vec3f {
  return welkin.keyDirection * sign(welkin.skyFromWorldScale);
}

// The radiance of a white surface under lightning alone.
fn welkinFlashLight(worldPosition: vec3f, worldNormal: vec3f) -> vec3f {
  return flashOnSurface(offsetOf(worldPosition), worldNormal * sign(welkin.skyFromWorldScale)) * welkin.outputScale;
}

// The radiance of a white surface under the diffuse light alone, for materials that take no environment texture.
fn welkinAmbientLight(worldPosition: vec3f, worldNormal: vec3f) -> vec3f {
  let daylight = daylightAt(placeAt(offsetOf(worldPosition)));
  let ofSky = mix(daylight.below, daylight.above, 0.5 + 0.5 * worldNormal.y) * welkin.outputScale;
  return ofSky + welkinFlashLight(worldPosition, worldNormal);
}

// The sky with its clouds and haze. It leaves out the sun and the moon, which the key light stands for.
fn skyRadiance(worldDirection: vec3f) -> vec3f {
  return skyAlong(skySight(skyDirectionOf(worldDirection)), vec3f(0.0), true) * welkin.outputScale;
}

// What wetness and snow make of a surface. The normal should be the mesh's own, without any bump.
fn applySurfaceWeather(albedo: vec3f, roughness: f32, worldPosition: vec3f, worldNormal: vec3f) -> WelkinSurface {
  return weathered(albedo, roughness, offsetOf(worldPosition), worldNormal * sign(welkin.skyFromWorldScale));
}

// Level water under the weather's wind and rain: its world normal, and the roughness of ripples too small to see.
fn waterWind(worldPosition: vec3f) -> vec4f {
  let ripples = ripplesAt(offsetOf(worldPosition));
  return vec4f(normalize(vec3f(-ripples.slope.x, 1.0, -ripples.slope.y) * sign(welkin.skyFromWorldScale)), ripples.roughness);
}

fn applyAerialPerspective(color: vec3f, worldPosition: vec3f) -> vec3f {
  let sight = sightOf(offsetOf(worldPosition));
  return composite(color, airUpTo(airRay(sight.direction), sight.meters));
}

// Goes after applyAerialPerspective, whose light it takes back in part.
fn applyLightShafts(color: vec3f, worldPosition: vec3f) -> vec3f {
  let sight = sightOf(offsetOf(worldPosition));
  let ray = airRay(sight.direction);
  return composite(color, Transfer(vec3f(1.0), shaftsAlong(sight, ray, airUpTo(ray, sight.meters))));
}

fn applyClouds(color: vec3f, worldPosition: vec3f) -> vec3f {
  return composite(color, cloudAlong(sightOf(offsetOf(worldPosition))));
}

fn applyFog(color: vec3f, worldPosition: vec3f) -> vec3f {
  let sight = sightOf(offsetOf(worldPosition));
  return composite(color, fogOver(cloudAlong(sight), sight, airRay(sight.direction)));
}

fn everythingBefore(worldPosition: vec3f) -> Transfer {
  let sight = sightOf(offsetOf(worldPosition));
  let ray = airRay(sight.direction);
  let cloud = cloudAlong(sight);
  return inFrontOf(fogOver(cloud, sight, ray), inFrontOf(cloud, shadedAirAlong(sight, ray)));
}

// The four above, in that order.
fn applyAtmosphere(color: vec3f, worldPosition: vec3f) -> vec3f {
  return composite(color, everythingBefore(worldPosition));
}

// For additive blending, where the surface behind has already added the in-scatter.
fn welkinAttenuate(color: vec3f, worldPosition: vec3f) -> vec3f {
  return color * everythingBefore(worldPosition).transmittance;
}

// For the user's own skybox, which has its air painted on, and lies behind every cloud whatever its size.
fn welkinCoverSkybox(color: vec3f, worldPosition: vec3f) -> vec3f {
  var sight = sightOf(offsetOf(worldPosition));
  sight.meters = skySight(sight.direction).meters;
  let cloud = wholeCloudAlong(sight);
  return composite(color, inFrontOf(fogOver(cloud, sight, airRay(sight.direction)), cloud));
}
