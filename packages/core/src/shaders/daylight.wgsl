// The light that arrives at a place: straight from the key light, and diffusely from sky, clouds and ground.

#import "./standIn.wgsl"

// The fraction of the key light that clears the horizon and comes through the air.
fn keyThroughAir(place: Place) -> vec3f {
  let overHorizon = dot(place.up, welkin.keyDirection) - horizonMu(welkin.planetRadius, max(place.altitude, 0.0));
  return linearStep(-SUN_ANGULAR_RADIUS, SUN_ANGULAR_RADIUS, overHorizon) * airShadow(place);
}

// The cosine-weighted mean radiance of the cloudless sky.
fn clearSkyLight(place: Place) -> vec3f {
  let light = welkin.nightGlow * MEAN_SKY_OPACITY + skyLight(place);
  if (welkinFills_airAndGround) {
    return light;
  }
  return light + standInSkyLight(place);
}

// The air sends back some of the key light that a deck reflects, which about doubles the sky's light over a closed one.
// Twilight and the night's glows have no such gain. It goes by red, which a setting sun keeps longest.
fn skyLightOverDeck(sky: vec3f, keyOnLevel: vec3f, cover: f32) -> vec3f {
  return sky * (1.0 + cover * saturate(keyOnLevel.r / (sky.r + 1e-12)));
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

// What the ceiling takes from the sun and the sky, less what it reflects, comes down diffusely.
fn daylightAt(place: Place) -> Daylight {
  let deck = ceiling(place);
  let key = welkin.keyLight * keyThroughAir(place);
  let keyOnLevel = key * max(dot(place.up, welkin.keyDirection), 0.0) / PI;
  let sky = clearSkyLight(place);
  let closed = deck.cover * saturate((deck.top - place.altitude) / max(deck.top - deck.base, 1.0));
  let above = mix(sky, (skyLightOverDeck(sky, keyOnLevel, deck.cover) + keyOnLevel) * deck.diffusion, closed);
  let albedo = mix(welkin.groundAlbedo, vec3f(CEILING_ALBEDO), deck.cover - closed);
  return Daylight(key, keyOnLevel, above, albedo * (above + keyOnLevel * (1.0 - closed)));
}
