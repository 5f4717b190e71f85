// Weather systems, which gather a layer's cover here and clear it there all over a globe. They turn with the wind.

#import "../noise/systemNoise.wgsl"
#import "../place/amounts.wgsl"
#import "../place/map.wgsl"
#import "./site.wgsl"

var systemNoise: texture_2d<f32>;

// The correlation of cloud with the broad systems, with their bands and with the clusters in those. If their squares
// added up to 1, systems would have hard outlines and no gap inside. Tuned by eye.
const SCALE_WEIGHTS = vec3f(0.7, 0.38, 0.28);
// They start at this distance from the focus, and each is whole at its own.
const HELD_METERS = 25000.0;
const WHOLE_METERS = vec3f(300000.0, 100000.0, 50000.0);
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

// The weight of each scale. All are 0 around the focus, where the preset holds exactly.
fn systemWeights(tangent: TangentTerms, fromFocus: f32) -> vec3f {
  let ofDistance = smoothstep(vec3f(HELD_METERS), WHOLE_METERS, vec3f(fromFocus));
  return SCALE_WEIGHTS * ofDistance * rampOver(SYSTEM_RADII, tangent.radius);
}

// A satellite's picture is a blur from close by, so it is given clusters with this weight. They come as its texels grow
// through the first two sizes. By the last two they are gone, as a map so coarse is no picture.
const MAP_CLUSTER_WEIGHT = 0.32;
const PICTURE_TEXEL_METERS = vec4f(5000.0, 20000.0, 150000.0, 300000.0);

// The weights where a map has `mapWeight`.
fn weightsUnderMap(weights: vec3f, mapWeight: f32, texelMeters: f32) -> vec3f {
  let isPicture = rampOver(PICTURE_TEXEL_METERS.xy, texelMeters) - rampOver(PICTURE_TEXEL_METERS.zw, texelMeters);
  return mix(weights, vec3f(0.0, 0.0, MAP_CLUSTER_WEIGHT * isPicture), mapWeight);
}

// The cover given the systems at a place, such that its mean over all places is the one that was asked for. A scale whose
// weight is lowered is averaged over by that much, which filters it.
fn withSystems(under: Amounts, systems: vec3f, weights: vec3f) -> Amounts {
  var amounts = under;
  amounts.threshold = (amounts.threshold - dot(weights, systems)) / sqrt(1.0 - dot(weights, weights));
  amounts.cover = coverAbove(amounts.threshold);
  amounts.precipitation *= saturate((amounts.cover + 1e-4) / (min(under.cover, RAINING_COVER) + 1e-4));
  return amounts;
}
