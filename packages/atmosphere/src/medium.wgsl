// The air at an altitude.

#import "./airLayout.wgsl"
#import { mediumStruct } from "./medium.ts"

var<uniform> medium: Medium;

// Coefficients per meter.
struct Air {
  rayleigh: vec3f,
  mie: vec3f,
  extinction: vec3f,
  // The aerosol's density against that at sea level.
  aerosol: f32,
}

fn airAt(altitude: f32) -> Air {
  let height = max(altitude, 0.0);
  let rayleigh = medium.rayleighScattering * exp(-height / medium.rayleighHeight);
  let aerosol = exp(-height / medium.mieHeight);
  let ozone = medium.ozoneAbsorption * max(0.0, 1.0 - abs(height - medium.ozoneCenter) / medium.ozoneHalfWidth);
  return Air(rayleigh, medium.mieScattering * aerosol, rayleigh + medium.mieExtinction * aerosol + ozone, aerosol);
}
