// Reads the light in the air, per unit of a source in space.
//
// Diffuse light is kept with its direction, as spherical harmonics up to band 2. Symmetry about the light's plane
// leaves six numbers. In a frame with y up and x toward the light's azimuth, they are means over all directions w:
//   mean            of L
//   flux            of L w, x and y
//   second moments  of L (w w - I/3), xx, yy and xy
// The aerosol's forward peak is too sharp for three bands. Light that only the peak has scattered is kept apart as
// the aureole, and travels with the beam (Wiscombe's delta-M). The peak's fraction of the scattering is `miePeak`.

#import "./medium.wgsl"

var transmittanceTable: texture_2d<f32>;
var diffuseTable: texture_3d<f32>;

// The diffuse table has a layer for each of the six, and one for the irradiance from above. The mean and the
// irradiance are stored as logarithms and the rest divided by the mean, as twilight exceeds a half float's range.
const IRRADIANCE_LAYER = 6;
const DARKEST = 1e-18;
// The second Legendre moment of Rayleigh's phase function. The first is 0.
const RAYLEIGH_MOMENT2 = 0.1;

struct Beam {
  direct: vec3f,
  aureole: vec3f,
}

fn beamAt(altitude: f32, mu: f32) -> Beam {
  let height = clamp(altitude, 0.0, medium.thickness);
  let size = vec2f(textureDimensions(transmittanceTable));
  let texel = 0.5 + (size - 1.0) * transmittanceCoordinates(medium.radius, medium.thickness, height, mu);
  let opticalDepth = textureSampleLevel(transmittanceTable, linearSampler, texel / size, 0.0);
  let risen = smoothstep(-0.004, 0.004, mu - horizonMu(medium.radius, height));
  let peakOpticalDepth = min(medium.miePeak * medium.mieScattering * opticalDepth.a * 1000.0, opticalDepth.rgb);
  let direct = exp(-opticalDepth.rgb);
  return Beam(risen * direct, risen * (exp(peakOpticalDepth - opticalDepth.rgb) - direct));
}

fn readDiffuse(layer: i32, altitude: f32, mu: f32) -> vec3f {
  let size = vec3f(textureDimensions(diffuseTable));
  let texel = 0.5 + vec3f((size.xy - 1.0) * diffuseCoordinates(medium.thickness, max(altitude, 0.0), mu), f32(layer));
  return textureSampleLevel(diffuseTable, linearSampler, texel / size, 0.0).rgb;
}

// The diffuse light that arrives from a direction, band by band. A phase function scatters each band by its
// Legendre moment of that order.
struct Bands {
  zeroth: vec3f,
  first: vec3f,
  second: vec3f,
}

// `lightMu` and `viewMu` are cosines from the local zenith, and `cosine` is that between view and light.
fn diffuseBands(altitude: f32, lightMu: f32, viewMu: f32, cosine: f32) -> Bands {
  let level = sqrt(max(1.0 - viewMu * viewMu, 0.0));
  let x = clamp((cosine - lightMu * viewMu) * inverseSqrt(max(1.0 - lightMu * lightMu, 1e-6)), -level, level);
  let zz = level * level - x * x;
  let mean = exp(readDiffuse(0, altitude, lightMu));
  let flux = readDiffuse(1, altitude, lightMu) * x + readDiffuse(2, altitude, lightMu) * viewMu;
  let secondMoments = readDiffuse(3, altitude, lightMu) * (x * x - zz)
    + readDiffuse(4, altitude, lightMu) * (viewMu * viewMu - zz)
    + readDiffuse(5, altitude, lightMu) * (2.0 * x * viewMu);
  return Bands(mean, 3.0 * mean * flux, 7.5 * mean * secondMoments);
}

fn scatteredBy(bands: Bands, moment0: vec3f, moment1: vec3f, moment2: vec3f) -> vec3f {
  return max(moment0 * bands.zeroth + moment1 * bands.first + moment2 * bands.second, vec3f(0.0));
}

fn groundRadianceAt(lightMu: f32) -> vec3f {
  let beam = beamAt(0.0, lightMu);
  return medium.groundAlbedo / PI * ((beam.direct + beam.aureole) * max(lightMu, 0.0) + exp(readDiffuse(IRRADIANCE_LAYER, 0.0, lightMu)));
}

// A point on a ray, with the cosines of the light and of the ray from the zenith there.
struct RayPoint {
  altitude: f32,
  lightMu: f32,
  viewMu: f32,
}

fn pointAlong(start: RayPoint, cosine: f32, along: f32) -> RayPoint {
  let altitude = altitudeAlong(medium.radius, start.altitude, start.viewMu, along);
  let radius = medium.radius + start.altitude;
  let mus = (radius * vec2f(start.lightMu, start.viewMu) + along * vec2f(cosine, 1.0)) / (medium.radius + altitude);
  return RayPoint(altitude, clamp(mus.x, -1.0, 1.0), clamp(mus.y, -1.0, 1.0));
}

// The aerosol's phase function less its peak, in three bands. It integrates to 1 less the peak's fraction.
fn phaseWithoutPeak(cosine: f32) -> vec3f {
  let bands = medium.mieMoment0 + 3.0 * medium.mieMoment1 * cosine + 2.5 * medium.mieMoment2 * (3.0 * cosine * cosine - 1.0);
  return bands / (4.0 * PI);
}

// What a meter of air scatters along a ray, but for the aerosol's peak and its scattering of the beam.
fn scatteredWithoutPeak(air: Air, beam: Beam, bands: Bands, cosine: f32) -> vec3f {
  let byMolecules = (beam.direct + beam.aureole) * rayleighPhase(cosine) + scatteredBy(bands, vec3f(1.0), vec3f(0.0), vec3f(RAYLEIGH_MOMENT2));
  return air.rayleigh * byMolecules + air.mie * scatteredBy(bands, medium.mieMoment0, medium.mieMoment1, medium.mieMoment2);
}

// Carries a radiance through a segment of air that adds `scattered` in each meter. The peak lets light straight on.
fn propagate(radiance: vec3f, air: Air, scattered: vec3f, meters: f32) -> vec3f {
  let extinction = max(air.extinction - air.mie * medium.miePeak, vec3f(1e-20));
  let opacity = opacityOf(extinction * meters);
  return radiance * (1.0 - opacity) + scattered * opacity / extinction;
}
