// What sets a deck's cover from place to place on a globe: its map, and the weather systems wherever that is not.

#import { globeMapShader, systemsShader } from "@welkin/weather"
#import "../place/maps.wgsl"
#import "./tangent.wgsl"

// A texel this wide no longer shows the systems' bands, as a fraction of the radius, and their clusters, in meters.
// Each starts to fade at a quarter of that. Tuned by eye.
const UNRESOLVED_BANDS = 0.03;
const UNRESOLVED_CLUSTERS = 28000.0;
// A map that is finer than a texel is read this many times along each axis.
const MAP_TAPS = 4;

fn withSystemsAt(under: Amounts, site: Site, texelMeters: f32, weights: vec3f) -> Amounts {
  if (weights.z == 0.0) {
    return under;
  }
  let fractions = texelMeters / vec2f(UNRESOLVED_BANDS * welkin.planetRadius, UNRESOLVED_CLUSTERS);
  let resolved = vec3f(1.0, 1.0 - smoothstep(vec2f(0.25), vec2f(1.0), fractions));
  return withSystems(under, systemsAt(tangent(), site).xyz, weights * resolved);
}

// A map need not fill its texture, so no sampler can join its two ends.
fn readMapAround(coordinates: vec2f) -> f32 {
  if (deck().mapArea.z < 1.0) {
    return readMap(coordinates);
  }
  let along = fract(coordinates.x);
  let halfTexel = 1.0 - deck().mapCorner.z / deck().mapCorner.x;
  let ofOtherEnd = 0.5 - 0.5 * min(along, 1.0 - along) / halfTexel;
  var painted = readMap(vec2f(along, coordinates.y));
  if (ofOtherEnd > 0.0) {
    painted = mix(painted, readMap(vec2f(1.0 - along, coordinates.y)), ofOtherEnd);
  }
  return painted;
}

fn meanOfMap(coordinates: vec2f, site: Site, texelMeters: f32) -> f32 {
  let meters = texelMeters - deck().mapTexelMeters;
  if (texelMeters == 0.0 || meters <= 0.0) {
    return readMapAround(coordinates);
  }
  let turns = meters / (TURN_RADIANS * welkin.planetRadius) / vec2f(max(cosineOfTurns(site.turns.y), 0.01), 1.0);
  var sum = 0.0;
  for (var i = 0; i < MAP_TAPS * MAP_TAPS; i++) {
    let offset = (vec2f(vec2i(i % MAP_TAPS, i / MAP_TAPS)) + 0.5) / MAP_TAPS - 0.5;
    sum += readMapAround(coordinates + offset * turns / deck().mapArea.zw);
  }
  return sum / (MAP_TAPS * MAP_TAPS);
}

fn withMapAndSystemsAt(under: Amounts, site: Site, texelMeters: f32) -> Amounts {
  var amounts = under;
  var weights = (1.0 - deck().isRegional) * systemWeights(tangent(), under.fromFocus);
  if (deck().mapIndex >= 0.0) {
    let coordinates = globeMapCoordinates(deck().mapArea, tangent(), site);
    amounts = withGlobeMap(under, coordinates, meanOfMap(coordinates, site, texelMeters), deck().whole, deck().mapTexelMeters);
    weights = weightsUnderMap(weights, mapWeight(coordinates), deck().mapTexelMeters);
  }
  return withSystemsAt(withThreshold(amounts), site, texelMeters, weights);
}
