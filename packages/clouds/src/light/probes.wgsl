// Optical depths from a point in a cloud, by a few taps of its shape. Lengths grow with the deck's cells.
// The numbers are tuned by eye.

#import "../volumes/volumes.wgsl"

// The first tap's length. Later ones grow by a fixed ratio.
const FIRST_TAP_METERS = 25.0;
// How far taps go among separate clouds, and through an unbroken layer. The shadow map knows the rest.
const TAP_REACH_METERS = vec2f(2500.0, 30000.0);
// Taps read every level of detail within the first of these distances, one within the second, and none beyond.
const TAP_DETAIL_METERS = vec2f(50.0, 300.0);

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
  detail: f32,
  jitter: f32,
}

// A deck that is partly a sheet is lit by its heaps alone.
fn heapShapeAt(point: vec3f, locale: Locale, detail: f32) -> Shape {
  return heapShape(terms(), point, sampleColumn(terms(), point.xz, locale), locale, detail);
}

// The optical depth from a scatter point along a direction, out to `reach`.
fn opticalDepthFrom(here: ScatterPoint, direction: vec3f, taps: f32, first: f32, reach: f32) -> f32 {
  let ofVolumes = volumesOpticalDepthAlong(here.offset, direction, 2.0 * taps, here.jitter);
  let mu = dot(here.place.up, direction);
  let span = deckSpan(here.place.altitude, mu);
  if (deck().extinction <= 0.0 || span.y <= span.x) {
    return ofVolumes;
  }
  let scale = terms().scale;
  let size = min((span.y - span.x) * scale, reach);
  let ratio = pow(max(size / first, taps), 1.0 / max(taps - 1.0, 1.0));
  let heading = headingInChart(direction, here.place.up, here.turn);
  var shape = here.shape;
  var meters = 0.0;
  var near = 0.0;
  var far = size * pow(ratio, 1.0 - taps);
  for (var tap = 0.0; tap < taps; tap += 1.0) {
    let along = span.x * scale + far;
    let level = here.point.xz + heading * along;
    let point = vec3f(level.x, scale * altitudeAlong(welkin.planetRadius, here.place.altitude, mu, along / scale), level.y);
    let last = shape;
    shape = heapShapeAt(point, here.locale, select(min(here.detail, f32(far < TAP_DETAIL_METERS.y)), here.detail, far < TAP_DETAIL_METERS.x));
    meters += meanDensity(last, shape) * (far - near);
    near = far;
    far *= ratio;
  }
  return ofVolumes + deck().extinction * meters / scale;
}

fn scatterPointAt(offset: vec3f, detail: f32, jitter: f32) -> ScatterPoint {
  let place = placeAt(offset);
  var here = ScatterPoint(offset, vec3f(0.0), turnAt(levelOf(offset)), place, Locale(), deck().cover, deck().openness, NO_CLOUD, detail, jitter);
  if (deck().extinction > 0.0) {
    let spot = spotAt(levelOf(offset));
    here.point = fieldPoint(spot, place.altitude);
    here.locale = spot.locale;
    here.shape = heapShapeAt(here.point, here.locale, detail);
    here.cover = spot.amounts.cover;
    if (HAS_PLACES || IS_GLOBE) {
      here.openness = opennessOf(terms(), here.cover);
    }
  }
  return here;
}

// A place's five probes, in the order in which they are taken. Most places take the last alone.
const AWAY_PROBE = 0;
const LIGHT_PROBE = 4;

// The first tap's length: away from the light, along the view, up and down. These take two taps, but one downward.
const SIDE_TAP_METERS = vec4f(250.0, 100.0, 120.0, 120.0);
// How far taps go up and down in a separate cloud.
const VERTICAL_REACH_METERS = 700.0;

// How far taps go toward the light. `openness` runs from 0 in an endless layer to 1 in a separate cloud.
fn lightReach(openness: f32) -> f32 {
  return mix(TAP_REACH_METERS.y, TAP_REACH_METERS.x, sqrt(openness));
}

fn probe(here: ScatterPoint, index: i32, view: vec3f) -> f32 {
  let openness = here.openness;
  var direction = welkin.keyDirection;
  var taps = deck().lightTaps;
  var first = FIRST_TAP_METERS;
  var reach = lightReach(openness);
  if (index < LIGHT_PROBE) {
    let height = mix(TAP_REACH_METERS.y, VERTICAL_REACH_METERS, sqrt(openness));
    let isVertical = index >= 2;
    direction = select(select(-direction, view, index == 1), select(here.place.up, -here.place.up, index == 3), isVertical);
    taps = select(2.0, 1.0, index == 3);
    first = SIDE_TAP_METERS[index];
    reach = select(select(0.5, 0.25, index == 1) * reach, height, isVertical);
  }
  return opticalDepthFrom(here, direction, taps, first, reach);
}
