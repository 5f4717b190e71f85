// Diffuse light among the decks.

// The air sends back some of the key light that a deck reflects, which about doubles the sky's light over a closed one.
// Twilight and the night's glows have no such gain. It goes by red, which a setting sun keeps longest.
fn skyLightOverDeck(sky: vec3f, keyOnLevel: vec3f, cover: f32) -> vec3f {
  return sky * (1.0 + cover * saturate(keyOnLevel.r / (sky.r + 1e-12)));
}

// The mean radiance from above, under decks with a cover and a diffusion. `daylightAt` has it so for the ceiling.
fn lightUnder(decksAbove: vec2f, sky: vec3f, daylight: Daylight) -> vec3f {
  return mix(sky, (skyLightOverDeck(sky, daylight.keyOnLevel, decksAbove.x) + daylight.keyOnLevel) * decksAbove.y, decksAbove.x);
}
