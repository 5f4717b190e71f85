// The light that a point in a cloud sends toward the eye, per unit of the key light. It is the source function of all
// orders, to be weighted by the true opacity. METHOD.md has the equations.

#import "../shape/uniforms.wgsl"
#import "./weights.wgsl"

// How fast each octave of multiple scattering dies away with the scaled optical depth toward the light.
const OCTAVE_DECAYS = vec4f(0.0, 0.4, 1.5, 5.0);
// The scaled optical depths that the network tells apart.
const SCALED_DEPTH_RANGE = vec2f(0.1, 60.0);
// The tangent of the angle by which a cone's rays lean from its axis.
const CONE_SLOPE = 0.7;
// Of the droplets' diffraction peak, at the diameter of `DROPLETS`.
const PEAK_ANISOTROPY = 0.9946;

// The cloud around a place on a ray, as optical depths.
struct Neighborhood {
  // Means in the six cones along `lightAxes`, and against them.
  along: vec3f,
  against: vec3f,
  toLight: f32,
  // Along the view: in the cone ahead, and on the whole ray from the eye.
  ahead: f32,
  wholeView: f32,
}

struct MultipleScattering {
  gains: vec4f,
  // The fraction of the diffuse light that comes from above. The rest comes from below.
  fromAbove: f32,
}

// Toward the key light, across it and rising, and across it and level.
fn lightAxes(up: vec3f) -> mat3x3f {
  let level = normalize(cross(up, welkin.keyDirection) + vec3f(1e-6, 0.0, 0.0));
  return mat3x3f(welkin.keyDirection, cross(welkin.keyDirection, level), level);
}

// The similarity relation: to diffusion, an optical depth counts as 1 - g times itself.
fn encodeDepths(opticalDepths: vec3f) -> vec3f {
  return 0.5 * log(min((1.0 - cloudscape.anisotropy) * opticalDepths, SCALED_DEPTH_RANGE.yyy) + SCALED_DEPTH_RANGE.x);
}

// `tools/fit/clouds/example.ts` gives the network the same inputs. They are the same for a cloud's mirror image.
fn multipleScattering(around: Neighborhood, view: vec3f, up: vec3f) -> MultipleScattering {
  let g = cloudscape.anisotropy;
  let cosines = view * lightAxes(up);
  let along = encodeDepths(around.along);
  let against = encodeDepths(around.against);
  let rest = encodeDepths(vec3f(around.toLight, around.wholeView, around.ahead));
  let lean = along.z - against.z;
  let inputs = mat4x4f(
    vec4f(along.x, against.x, along.y, against.y),
    vec4f(0.5 * (along.z + against.z), abs(lean), lean * cosines.z, rest.x),
    vec4f(cosines.xy, dot(up, welkin.keyDirection), 0.5 * log(4.0 * PI * henyeyGreenstein(cosines.x, g * g))),
    vec4f(rest.yz, 2.0 * cloudscape.lobe.z, log(1.0 - g) + 2.0),
  );
  let hidden = hiddenLayer(THIRD_LAYER, hiddenLayer(SECOND_LAYER, hiddenLayer(FIRST_LAYER, inputs)));
  return MultipleScattering(min(exp(weightedSums(OUTPUT_LAYER[0], hidden)), vec4f(LARGEST_HALF)), 1.0 / (1.0 + exp(-weightedSums(OUTPUT_LAYER[1], hidden).x)));
}

fn draine(cosine: f32, g: f32, alpha: f32) -> f32 {
  return henyeyGreenstein(cosine, g) * (1.0 + alpha * cosine * cosine) / (1.0 + alpha * (1.0 + 2.0 * g * g) / 3.0);
}

// What the peak scatters goes on with the beam, and only widens the peak (Wiscombe's delta-M).
fn singleScattering(cosine: f32, toLight: f32) -> f32 {
  let peak = cloudscape.lobe.z;
  let lobes = mix(draine(cosine, cloudscape.lobe.x, cloudscape.lobe.y), henyeyGreenstein(cosine, cloudscape.backLobe.x), cloudscape.backLobe.y);
  return mix(lobes, henyeyGreenstein(cosine, pow(PEAK_ANISOTROPY, 1.0 + toLight)), peak) * exp((peak - 1.0) * toLight);
}

fn cloudSource(gains: vec4f, cosine: f32, toLight: f32) -> f32 {
  return singleScattering(cosine, toLight) + dot(gains, exp(OCTAVE_DECAYS * (cloudscape.anisotropy - 1.0) * toLight));
}
