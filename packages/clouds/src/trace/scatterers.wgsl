// Finds where a ray scatters in a deck. The numbers are tuned by eye.

#import "./found.wgsl"

// A step's least length is the smaller of two, over the quality's `steps`: `stepLengthAt`, and this multiple of the ray's length in the deck.
const STEP_PER_SPAN = 6.0;
// However few the steps, a ray takes this many to cross a deck.
const FEWEST_STEPS = 4.0;
// A stride may reach this far into a region's edge.
const ENTRY_METERS = 200.0;
// A ray that runs out of steps takes what is left as fog, at this fraction of the mean extinction.
const LEFTOVER_DENSITY = 0.1;

// It looks no further than `reach`.
fn findScatterers(direction: vec3f, reach: f32, steps: f32, jitter: vec2f) -> Scatterers {
  let track = trackOf(direction);
  let span = spanInPlaces(track, deckSpan(eyeAltitude(), direction.y));
  let end = min(span.y, reach);
  let longest = (span.y - span.x) * deck().filled * min(STEP_PER_SPAN, steps / FEWEST_STEPS);
  let marker = markerOf(direction, jitter.y);
  var found = Scatterers();
  var near = span.x;
  var far = span.x;
  var shape = NO_CLOUD;
  var dither = jitter.x;
  var nextRegion = vec2f(0.0);
  // The first turn only samples the ray's start, so that the compiler lays the shape's code out once.
  for (var spent = 0.0; spent < STEP_BUDGET && near < end && isOpen(found); spent += 1.0 / steps) {
    if (HAS_PLACES && far >= nextRegion.y) {
      nextRegion = askRegionsAt(track, far);
    }
    let last = shape;
    let offset = direction * far;
    shape = deckShapeAt(levelOf(offset), placeAt(offset).altitude, detailAt(far));
    let opticalDepth = deck().extinction * (far - near) * meanDensity(last, shape);
    if (opticalDepth > 1e-6) {
      let enters = last.signedDistance > 0.0 && shape.signedDistance < 0.0;
      let start = select(near, mix(near, far, last.signedDistance / (last.signedDistance - shape.signedDistance)), enters);
      found = scatterIn(found, marker, start, far, opticalDepth);
    }
    near = far;
    let finest = finenessAt(spent, steps) * min(stepLengthAt(near, 1.0), longest);
    let stride = select(shape.stride, min(shape.stride, nextRegion.x - near + ENTRY_METERS), HAS_PLACES);
    far = min(near + max(stride, finest) * mix(0.7, 1.3, dither), end);
    dither = nextDither(dither);
  }

  let leftover = LEFTOVER_DENSITY * deck().meanExtinction * (end - near);
  if (leftover > 1e-6 && isOpen(found)) {
    found = scatterIn(found, marker, near, end, leftover);
  }
  return found;
}
