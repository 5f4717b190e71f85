// Diffuse light among the decks.

// The mean radiance from above, under decks with a cover and a diffusion. `daylightAt` has it so for the ceiling.
fn lightUnder(decksAbove: vec2f, sky: vec3f, daylight: Daylight) -> vec3f {
  return mix(sky, (skyLightOverDeck(sky, daylight.keyOnLevel, decksAbove.x) + daylight.keyOnLevel) * decksAbove.y, decksAbove.x);
}
