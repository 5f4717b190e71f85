// The Earth's figures, for what no plugin says.

// The night glow comes from the air, which is about this opaque over the whole sky.
const MEAN_SKY_OPACITY = vec3f(0.12, 0.24, 0.38);
// That of a thick deck of cloud.
const CEILING_ALBEDO = 0.7;
// The mean radiance of a clear sky, for each unit of a high sun.
const STAND_IN_SKY_LIGHT = vec3f(0.014, 0.024, 0.045);

// Lights clouds and fog in front of the app's own skybox.
fn standInSkyLight(place: Place) -> vec3f {
  let risen = smoothstep(vec2f(-0.1), vec2f(0.3), vec2f(dot(place.up, welkin.sunDirection), dot(place.up, welkin.moonDirection)));
  return STAND_IN_SKY_LIGHT * (welkin.sunLight * risen.x + welkin.moonLight * risen.y);
}
