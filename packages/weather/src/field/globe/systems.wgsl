// Weather systems, which gather a layer's cover here and clear it there all over a globe. They turn with the wind.

#import "../noise/systemNoise.wgsl"
#import "../place/amounts.wgsl"
#import "../place/map.wgsl"
#import "../shape/locale.wgsl"
#import "./site.wgsl"

var systemNoise: texture_2d<f32>;

// The correlation of cloud with the systems: at 1 they would have hard outlines, with no gap inside. Tuned by eye.
const SYSTEM_CORRELATION = 0.9;
// The weights of the broad systems, of their bands and of the clusters in those. Their squares add up to 1. Tuned by eye.
const SCALE_WEIGHTS = vec3f(0.8, 0.48, 0.36);
// The clusters are the detail's noise, repeated after this length. The weights of its two channels give a deviation of 1.
const CLUSTER_METERS = 170000.0;
const CLUSTER_GAINS = vec2f(4.6, 4.2);
// A planet has systems in full from the second of these radii on.
const SYSTEM_RADII = vec2f(100000.0, 1000000.0);

// Four standard normals: the three scales, and where high cloud lies.
fn systemsAt(tangent: TangentTerms, site: Site) -> vec4f {
  let row = 0.5 + (0.5 - 2.0 * site.turns.y) * (SYSTEM_ROWS - 1.0);
  let wide = textureSampleLevel(systemNoise, repeatSampler, vec2f(site.turns.x - tangent.systemsTurns, row / SYSTEM_ROWS), 0.0);
  let squares = vec2f(dot(site.fromNorth, site.fromNorth), dot(site.fromSouth, site.fromSouth));
  let around = times(tangent.systemsMeridian, times(site.fromNorth, conjugate(site.fromSouth)));
  let direction = vec3f(2.0 * around, squares.y - squares.x) / (squares.x + squares.y);
  let clusters = textureSampleLevel(detailNoise, repeatSampler, direction * (tangent.radius / CLUSTER_METERS), 0.0);
  let normals = (wide.rgb - 0.5) / CHANNEL_DEVIATION;
  return vec4f(normals.xy, dot(CLUSTER_GAINS, clusters.rg - 0.5), normals.z);
}

// It is 0 around the focus, where the preset holds exactly.
fn systemCorrelation(tangent: TangentTerms, fromFocus: f32) -> f32 {
  return SYSTEM_CORRELATION * rampOver(VARIED_METERS, fromFocus) * rampOver(SYSTEM_RADII, tangent.radius);
}

// The cover given the systems at a place, so that its mean over all places is the one that was asked for. `resolved` is
// how far each scale counts. One that is finer than a pixel is averaged over instead.
fn withSystems(under: Amounts, systems: vec3f, correlation: f32, resolved: vec3f) -> Amounts {
  let weights = correlation * SCALE_WEIGHTS * resolved;
  var amounts = under;
  amounts.threshold = (amounts.threshold - dot(weights, systems)) / sqrt(1.0 - dot(weights, weights));
  amounts.cover = coverAbove(amounts.threshold);
  amounts.precipitation *= saturate((amounts.cover + 1e-4) / (min(under.cover, RAINING_COVER) + 1e-4));
  return amounts;
}
