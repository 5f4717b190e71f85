// Optical depths from a point in a cloud, by a few taps of its shape. Lengths grow with the deck's cells.
// The numbers are tuned by eye.

#import "../volumes/volumes.wgsl"
#import "../workgroup.wgsl"
#import "./scattering.wgsl"

// The first tap's length, toward the light and in a cone. Later ones grow by a fixed ratio.
const FIRST_TAP_METERS = vec2f(12.0, 160.0);
const CONE_TAPS = 2.0;
// How far taps go among separate clouds, and through an unbroken layer. The shadow map knows the rest.
const TAP_REACH_METERS = vec2f(2500.0, 30000.0);
// They go this much further in a storm, to get clear of its anvil.
const TOWERING_REACH_METERS = 2200.0;
// The fraction of that which a cone goes, among separate clouds that do not tower.
const CONE_REACH = 0.4;
// Taps toward the light read every level of detail within the first of these distances, and one within the second. A cone's
// read none, and its last no billows either.
const TAP_DETAIL_METERS = vec2f(60.0, 300.0);
// A cone sees a surface blurred over this fraction of the distance to it.
const CONE_BLUR = 1.0;
// Samples of the voxel clouds: for each tap toward the light, and on each of a cone's four rays.
const VOLUME_SAMPLES = vec2f(3.0, 4.0);

// A point at which a ray scatters.
struct ScatterPoint {
  offset: vec3f,
  // The same in the field.
  point: vec3f,
  turn: vec2f,
  place: Place,
  locale: Locale,
  cover: f32,
  // From 0 in an endless layer to 1 in a separate cloud.
  openness: f32,
  shape: Shape,
  // Its bulge and its grain, which wait as half floats through all the probes.
  bumps: u32,
  detail: f32,
}

// A deck that is partly a sheet is lit by its heaps alone.
fn heapShapeAt(point: vec3f, locale: Locale, detail: f32) -> Shape {
  return heapShape(terms(), point, sampleColumn(terms(), point.xz, locale), locale, detail);
}

fn scatterPointAt(offset: vec3f, detail: f32) -> ScatterPoint {
  let place = placeAt(offset);
  var here = ScatterPoint(offset, vec3f(0.0), turnAt(levelOf(offset)), place, Locale(), deck().cover, deck().openness, NO_CLOUD, 0u, detail);
  if (deck().extinction > 0.0) {
    let spot = spotAt(levelOf(offset));
    here.point = fieldPoint(spot, place.altitude);
    here.locale = spot.locale;
    here.shape = heapShapeAt(here.point, here.locale, detail);
    here.bumps = pack2x16float(vec2f(here.shape.bulge, here.shape.grain));
    here.cover = spot.amounts.cover;
    if (HAS_PLACES || IS_GLOBE) {
      here.openness = opennessOf(terms(), here.cover);
    }
  }
  return here;
}

// How far taps go toward the light. `openness` runs from 0 in an endless layer to 1 in a separate cloud.
fn lightReach(openness: f32) -> f32 {
  return mix(TAP_REACH_METERS.y, TAP_REACH_METERS.x + TOWERING_REACH_METERS * terms().towering, sqrt(openness));
}

fn blurred(shape: Shape, meters: f32) -> Shape {
  var wide = shape;
  wide.signedDistance -= 0.5 * meters;
  wide.rim += meters;
  return wide;
}

// Past this distance taps are too sparse to trust.
const SPARSE_TAPS_METERS = 600.0;
// The fractions of a closed deck's height between which it is surely cloud, and the covers over which a deck closes.
const CORE_HEIGHTS = vec2f(0.2, 0.5);
const CLOSED_COVERS = vec2f(0.8, 1.0);
// The planet's curve takes even a level ray up through a deck, at about this slope.
const LEAST_SLOPE = 0.01;

// Taps that rise slowly can all miss a closed deck, so its core counts at least as an even slab. A deck with an edge has no
// such bound, as the sun comes in under it. `mu` is the cosine from the zenith.
fn leastOpticalDepth(here: ScatterPoint, mu: f32) -> f32 {
  let slope = max(mu, LEAST_SLOPE);
  let core = mix(vec2f(here.locale.base), vec2f(here.locale.top), CORE_HEIGHTS);
  let rise = core.y - clamp(here.place.altitude * terms().scale + slope * SPARSE_TAPS_METERS, core.x, core.y);
  return deck().meanExtinction * squared(rampOver(CLOSED_COVERS, min(here.cover, deck().leastCover))) * rise / (terms().scale * slope);
}

// The deck's optical depths from a scatter point: along a direction, and in the cone about it. The signed distance lets
// the same taps give both. The cone narrows to a ray as the deck closes.
fn deckOpticalDepthsFrom(here: ScatterPoint, direction: vec3f, isToLight: bool) -> vec2f {
  let mu = dot(here.place.up, direction);
  let span = deckSpan(here.place.altitude, mu);
  if (deck().extinction <= 0.0 || span.y <= span.x) {
    return vec2f(0.0);
  }
  let scale = terms().scale;
  let taps = select(CONE_TAPS, deck().lightTaps, isToLight);
  let reach = lightReach(here.openness) * select(mix(1.0, CONE_REACH, here.openness * (1.0 - terms().towering)), 1.0, isToLight);
  let size = min((span.y - span.x) * scale, reach);
  let ratio = pow(max(size / select(FIRST_TAP_METERS.y, FIRST_TAP_METERS.x, isToLight), taps), 1.0 / max(taps - 1.0, 1.0));
  let heading = headingInChart(direction, here.place.up, here.turn);
  var shape = here.shape;
  var meters = vec2f(0.0);
  var near = 0.0;
  var far = size * pow(ratio, 1.0 - taps);
  for (var tap = 0.0; tap < taps; tap += 1.0) {
    let along = span.x * scale + far;
    let level = here.point.xz + heading * along;
    let point = vec3f(level.x, scale * altitudeAlong(welkin.planetRadius, here.place.altitude, mu, along / scale), level.y);
    let last = shape;
    let detail = select(min(here.detail, f32(far < TAP_DETAIL_METERS.y)), here.detail, far < TAP_DETAIL_METERS.x);
    shape = heapShapeAt(point, here.locale, select(-tap, detail, isToLight));
    let blur = CONE_BLUR * here.openness * 0.5 * (near + far);
    meters += vec2f(meanDensity(last, shape), meanDensity(blurred(last, blur), blurred(shape, blur))) * (far - near);
    near = far;
    far *= ratio;
  }
  return deck().extinction * meters / scale;
}

// A place's probes: cones against the three `lightAxes` from the last to the first, along them, and along the view, and then
// rays toward the light and along the view. Most places take the ray toward the light alone.
const CONES_AGAINST = 0;
const CONES_ALONG = 3;
const LIGHT_CONE = 5;
const VIEW_CONE = 6;
const LIGHT_RAY = 7;
const VIEW_RAY = 8;

// The optical depths that the probes have found.
var<workgroup> probed: array<array<f32, INVOCATIONS>, VIEW_RAY + 1>;

fn clearProbes() {
  for (var probe = 0; probe <= VIEW_RAY; probe++) {
    probed[probe][invocation] = 0.0;
  }
}

fn probeAxis(probe: i32, up: vec3f, view: vec3f) -> vec3f {
  let axis = lightAxes(up) * vec3f(vec3i(min(probe, LIGHT_CONE) % 3) == vec3i(2, 1, 0));
  return select(select(-axis, axis, probe >= CONES_ALONG), view, probe == VIEW_CONE || probe == VIEW_RAY);
}

// No probe is likely to lie along it, so its cross product with one lies across that.
const ODD_AXIS = vec3f(0.1372, -0.9671, 0.2143);

// Here a cone is four rays that lean from its axis. These probes go first, while no scatter point holds registers.
fn probeVolumes(offset: vec3f, view: vec3f, hasCones: bool, jitter: f32) {
  const CONES = VIEW_CONE + 1;
  const CONE_RAYS = 4 * CONES;
  for (var ray = select(CONE_RAYS, 0, hasCones); HAS_VOLUMES && ray <= CONE_RAYS + i32(hasCones); ray++) {
    let isInCone = ray < CONE_RAYS;
    let probe = select(LIGHT_RAY + ray - CONE_RAYS, ray >> 2u, isInCone);
    let axis = probeAxis(probe, placeAt(offset).up, view);
    let across = normalize(cross(axis, ODD_AXIS));
    let turn = 0.5 * PI * (f32(ray) + jitter);
    let direction = normalize(axis + CONE_SLOPE * f32(isInCone) * (cos(turn) * across + sin(turn) * cross(axis, across)));
    let samples = select(VOLUME_SAMPLES.x * deck().lightTaps, VOLUME_SAMPLES.y, isInCone);
    let opticalDepth = volumesOpticalDepthAlong(offset, direction, samples, fract(jitter + 0.25 * f32(ray)));
    probed[probe][invocation] += select(1.0, 0.25, probe < LIGHT_RAY) * opticalDepth;
  }
}

// All share one loop, so that the compiler lays the shape's code out once for them.
fn probeDeck(here: ScatterPoint, view: vec3f, hasCones: bool) {
  var depths = vec2f(0.0);
  for (var probe = select(LIGHT_CONE, 0, hasCones); probe <= select(LIGHT_CONE, VIEW_CONE, hasCones); probe++) {
    depths = deckOpticalDepthsFrom(here, probeAxis(probe, here.place.up, view), probe == LIGHT_CONE);
    probed[probe][invocation] += depths.y;
    probed[LIGHT_RAY][invocation] += f32(probe == LIGHT_CONE) * depths.x;
  }
  // The view's ray takes the last cone, its own: two sharp taps would print the outline of whatever they slice on the cloud before it.
  probed[VIEW_RAY][invocation] += depths.y;
}

fn depthOf(probe: i32) -> f32 {
  return probed[probe][invocation];
}

// Those of three cones, in the order of `lightAxes`.
fn depthsOf(cones: i32) -> vec3f {
  return vec3f(depthOf(cones + 2), depthOf(cones + 1), depthOf(cones));
}

// Two taps can miss cloud that the march found. Its `opticalDepth` counts as the place's own cloud up to this multiple of
// that before the place, plus this much. The rest may be another's, far behind.
const OWN_DEPTH = vec2f(1.7, 1.3);

fn probedNeighborhood(here: ScatterPoint, view: vec3f, toPlace: f32, opticalDepth: f32) -> Neighborhood {
  let along = depthsOf(CONES_ALONG);
  let against = depthsOf(CONES_AGAINST);
  let toLight = max(depthOf(LIGHT_RAY), leastOpticalDepth(here, dot(here.place.up, welkin.keyDirection)));
  let mu = dot(here.place.up, view);
  let ahead = max(vec2f(depthOf(VIEW_CONE), depthOf(VIEW_RAY)), vec2f(leastOpticalDepth(here, mu) * saturate(mu / LEAST_SLOPE)));
  let wholeView = max(min(toPlace, opticalDepth) + ahead.y, min(opticalDepth, dot(OWN_DEPTH, vec2f(toPlace, 1.0))));
  return Neighborhood(along, against, toLight, ahead.x, wholeView);
}
