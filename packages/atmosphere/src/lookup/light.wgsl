// Reads the tables of the light that arrives at a place.

#import "../airLayout.wgsl"

// The air's transmittance toward the key light. It leaves out the planet's shadow.
fn keyTransmittanceAt(place: Place) -> vec3f {
  let radius = welkin.planetRadius;
  let thickness = welkin.atmosphere.thickness;
  let mu = dot(place.up, welkin.keyDirection);
  var start = vec2f(max(place.altitude, 0.0), mu);
  if (place.altitude > thickness) {
    let inAir = crossings(radius, place.altitude, mu, thickness);
    if (mu >= 0.0 || inAir.x == inAir.y) {
      return vec3f(1.0);
    }
    start = vec2f(thickness, -0.5 * (inAir.y - inAir.x) / (radius + thickness));
  }
  return exp(-readTable(welkin.atmosphere.transmittance, transmittanceCoordinates(radius, thickness, start.x, start.y)).rgb);
}

// The sky's cosine-weighted mean radiance, per unit irradiance of a light in space.
fn skyLightFrom(light: vec3f, place: Place) -> vec3f {
  let coordinates = diffuseCoordinates(welkin.atmosphere.thickness, max(place.altitude, 0.0), dot(place.up, light));
  return exp(readTable(welkin.atmosphere.skyLight, coordinates).rgb);
}

fn skyLightAt(place: Place) -> vec3f {
  var light = welkin.sunLight * skyLightFrom(welkin.sunDirection, place);
  if (welkin.moonLight.g > 0.0 && welkin.sunDirection.y < 0.0) {
    light += welkin.moonLight * skyLightFrom(welkin.moonDirection, place);
  }
  // A reflection probe may draw before the first frame has made the table.
  return light * f32(isUsed(welkin.atmosphere.skyLight));
}
