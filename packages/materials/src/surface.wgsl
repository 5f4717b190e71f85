// What materials call. Positions are in world space, and colors are linear and in the scene's light units.

#import { aerialShader } from "@welkin/core"
#import "./spaces.wgsl"
#import "./surfaceStruct.wgsl"
#import "./water.wgsl"

// From the x, y and w of a point in clip space, for shaders that pass no world position on.
fn welkinWorldPositionOfClip(clip: vec3f) -> vec3f {
  return welkin.eyeInWorld + inWorld(welkin.skyFromScreen * clip);
}

// The fraction of the key light that arrives through air, cloud and fog.
fn sunVisibility(worldPosition: vec3f) -> vec3f {
  let place = placeAt(offsetOf(worldPosition));
  return keyThroughAir(place) * farShadow(place) * nearShadow(place);
}

// The key light above the air.
fn welkinKeyLight() -> vec3f {
  return welkin.keyLight * welkin.outputScale;
}

// Toward the key light, in world space.
fn welkinKeyDirection() -> vec3f {
  return inWorld(welkin.keyDirection);
}

// The radiance of a white surface under lightning alone. The whole deck glows, so the light is soft, and it casts no
// shadows. The weights are tuned by eye.
fn welkinFlashLight(worldPosition: vec3f, worldNormal: vec3f) -> vec3f {
  let lit = flash(offsetOf(worldPosition));
  let normal = inSky(worldNormal);
  let facing = 0.2 + 0.15 * normal.y + 0.6 * max(dot(normal, lit.direction), 0.0);
  return lit.light * facing * welkin.outputScale;
}

// The fraction of the sky's diffuse light, and of lightning's, that gets to a surface.
fn welkinSkyFraction(worldPosition: vec3f, worldNormal: vec3f) -> f32 {
  return indoors(offsetOf(worldPosition), inSky(worldNormal)).skyLight;
}

// The radiance of a white surface under the diffuse light alone, for materials that take no environment texture.
fn welkinAmbientLight(worldPosition: vec3f, worldNormal: vec3f) -> vec3f {
  let ofSky = welkinDiffuseLight(worldPosition, worldNormal);
  return (ofSky + welkinFlashLight(worldPosition, worldNormal)) * welkinSkyFraction(worldPosition, worldNormal);
}

fn welkinDiffuseLight(worldPosition: vec3f, worldNormal: vec3f) -> vec3f {
  let place = placeAt(offsetOf(worldPosition));
  let daylight = daylightAt(place);
  let upward = select(worldNormal.y, dot(inSky(worldNormal), place.up), IS_GLOBE);
  return mix(daylight.below, daylight.above, 0.5 + 0.5 * upward) * welkin.outputScale;
}

// The radiance of white, level ground, which stands for a surface that has its shading painted on.
fn welkinLevelLight(worldPosition: vec3f) -> vec3f {
  let place = placeAt(offsetOf(worldPosition));
  let daylight = daylightAt(place);
  return (daylight.keyOnLevel * farShadow(place) * nearShadow(place) + daylight.above) * welkin.outputScale;
}

// The environment light is the camera's. On a globe it gives way to a surface's own sky as that lies further above or
// below the camera, and further around the planet: between these meters, and between these sines.
const welkinOwnSkyMeters = vec2f(3000.0, 15000.0);
const welkinOwnSkySines = vec2f(0.005, 0.02);

fn welkinOwnSkyWeight(worldPosition: vec3f) -> f32 {
  if (!IS_GLOBE) {
    return 0.0;
  }
  let place = placeAt(offsetOf(worldPosition));
  let ofHeight = linearStep(welkinOwnSkyMeters.x, welkinOwnSkyMeters.y, abs(max(place.altitude, 0.0) - welkin.eye.y));
  return max(ofHeight, linearStep(welkinOwnSkySines.x, welkinOwnSkySines.y, length(place.up.xz)));
}

// The sky with its clouds and haze. It leaves out the sun and the moon, which the key light stands for.
fn skyRadiance(worldDirection: vec3f) -> vec3f {
  return skyAlong(skyRay(inSky(normalize(worldDirection)))) * welkin.outputScale;
}

// What wetness and snow make of a surface. The normal should be the mesh's own, without any bump.
fn applySurfaceWeather(albedo: vec3f, roughness: f32, worldPosition: vec3f, worldNormal: vec3f) -> WelkinSurface {
  let changed = surface(Surface(offsetOf(worldPosition), inSky(worldNormal), albedo, roughness, 0.0, 0.0, 0.0));
  return WelkinSurface(changed.albedo, changed.roughness, changed.cover, changed.wetness, changed.smoothness);
}

// Level water under the weather's wind and rain: its world normal, and the roughness of ripples too small to see.
fn waterWind(worldPosition: vec3f) -> vec4f {
  let offset = offsetOf(worldPosition);
  let water = waterAt(offset);
  let up = select(vec3f(0.0, 1.0, 0.0), placeAt(offset).up, IS_GLOBE);
  // A GGX lobe's alpha is about the root of the mean square slope, and roughness is the root of that.
  return vec4f(normalize(inWorld(up - vec3f(water.x, 0.0, water.y))), pow(water.z + 1e-5, 0.25));
}

// How the material is blended. The library puts a material's own in place of these.
const welkinAdds = false;
const welkinMultiplies = false;

// What is added or multiplied fades to the color that changes nothing, as the surface behind it has the in-scatter.
fn welkinBehind(color: vec3f, medium: Transfer) -> vec3f {
  if (welkinAdds || welkinMultiplies) {
    return mix(vec3f(f32(welkinMultiplies)), color, medium.transmittance);
  }
  return composite(color, medium);
}

fn applyAerialPerspective(color: vec3f, worldPosition: vec3f) -> vec3f {
  return welkinBehind(color, airMedium(rayToWorld(worldPosition)));
}

// Goes after applyAerialPerspective, whose light it takes back in part.
fn applyLightShafts(color: vec3f, worldPosition: vec3f) -> vec3f {
  return welkinBehind(color, Transfer(vec3f(1.0), airAndShaftsAlong(rayToWorld(worldPosition)).change));
}

fn applyClouds(color: vec3f, worldPosition: vec3f) -> vec3f {
  return welkinBehind(color, farMedium(rayToWorld(worldPosition)));
}

fn applyFog(color: vec3f, worldPosition: vec3f) -> vec3f {
  let ray = rayToWorld(worldPosition);
  return welkinBehind(color, nearOver(farMedium(ray), ray));
}

// The four above, in that order.
fn applyAtmosphere(color: vec3f, worldPosition: vec3f) -> vec3f {
  return welkinBehind(color, bakedMediaAlong(rayToWorld(worldPosition)));
}

// With no in-scatter.
fn welkinAttenuate(color: vec3f, worldPosition: vec3f) -> vec3f {
  return color * bakedMediaAlong(rayToWorld(worldPosition)).transmittance;
}

// A premultiplied color is divided by this for its tone mapping, so that the fog on it is mapped like the fog behind it.
fn welkinPremultipliedScale(worldPosition: vec3f, alpha: f32) -> f32 {
  return max(mix(alpha, 1.0, welkinAttenuate(vec3f(1.0), worldPosition).g), 1e-3);
}

// For a color that was multiplied by its alpha in a space of this gamma. The result is divided by that scale.
fn welkinApplyPremultiplied(color: vec3f, worldPosition: vec3f, alpha: f32, gamma: f32) -> vec3f {
  let media = bakedMediaAlong(rayToWorld(worldPosition));
  let fogged = color * media.transmittance + pow(max(alpha, 1e-6), gamma) * composite(vec3f(0.0), media);
  return fogged / pow(welkinPremultipliedScale(worldPosition, alpha), gamma);
}

// For multiplying blends, whose color is in a space of this gamma. They tint only what comes through the air.
fn welkinFadeToWhite(color: vec3f, worldPosition: vec3f, gamma: f32) -> vec3f {
  let linear = pow(max(color, vec3f(0.0)), vec3f(gamma));
  return pow(mix(vec3f(1.0), linear, welkinAttenuate(vec3f(1.0), worldPosition)), vec3f(1.0 / gamma));
}

// What Babylon does not tone-map keeps its own color in clear air. Behind this much fog it is tone-mapped as the fog is.
const welkinToneMappedOpacity = 0.25;

fn welkinToneMappedFraction(worldPosition: vec3f) -> f32 {
  let opacity = 1.0 - welkinAttenuate(vec3f(1.0), worldPosition).g;
  return select(saturate(opacity / welkinToneMappedOpacity), 0.0, welkinMultiplies);
}

// For the user's own skybox, which has its air painted on, and lies behind every cloud whatever its size.
fn welkinCoverSkybox(color: vec3f, worldPosition: vec3f) -> vec3f {
  var ray = rayToWorld(worldPosition);
  ray.meters = metersToGround(ray.direction.y);
  ray.isSky = true;
  let far = farMedium(ray);
  return composite(color, inFrontOf(nearOver(far, ray), far));
}
