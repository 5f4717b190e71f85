// What a march keeps of the cloud that it passes through.

#import "./quarters.wgsl"
#import "./sliceSums.wgsl"

struct Scatterers {
  opticalDepth: f32,
  // The distance of each place, and of the end of the last stretch of cloud.
  meters: vec4f,
  end: f32,
}

// What stays the same along a ray. All that follows from it is worked out anew for each stretch, which spares the march 8 registers.
struct Marker {
  // The span of the depth slices.
  sliced: vec2f,
  jitter: f32,
}

fn markerOf(direction: vec3f, jitter: f32) -> Marker {
  return Marker(slicedSpan(direction.y), jitter);
}

// Adds a stretch of uniform density, and moves each quarter's distance up to where its optical depth is reached.
fn scatterIn(found: Scatterers, marker: Marker, start: f32, end: f32, opticalDepth: f32) -> Scatterers {
  let missing = quarterDepths(marker.jitter) - found.opticalDepth;
  let reached = start + (end - start) * min(missing / opticalDepth, vec4f(1.0));
  // An optical depth, which places a thick stretch among the depth slices.
  let freePath = -log(1.0 - 0.99 * marker.jitter);
  let scattered = mix(start, end, min(marker.jitter, freePath / opticalDepth));
  addToSlice(sliceAt(marker.sliced, scattered), 1.0 - exp(-opticalDepth));
  return Scatterers(found.opticalDepth + opticalDepth, select(found.meters, reached, missing > vec4f(0.0)), end);
}

fn isOpen(found: Scatterers) -> bool {
  return found.opticalDepth < -log(OPAQUE);
}

// Over the quality's `steps`, a step is this multiple of its distance from a point this far behind the eye. Tuned by eye.
const STEP_PER_METER = 0.55;
const STEP_OFFSET_METERS = 400.0;
// Through a long lens it shrinks with the pixels, from this angle on and down to this fraction, or the finer detail would speckle.
const LONG_LENS_RADIANS = 0.0007;
const SHORTEST_STEP = 0.3;

// `scale` is the field's lengths for each meter.
fn stepLengthAt(meters: f32, scale: f32) -> f32 {
  return STEP_PER_METER * clamp(welkin.pixelAngle / LONG_LENS_RADIANS, SHORTEST_STEP, 1.0) * (meters + STEP_OFFSET_METERS / scale);
}

// A march's steps grow by this times the cube of the fraction of its `steps` taken, so that a level ray reaches the horizon.
const STEP_GROWTH = 6.0;
// It ends at this many times `steps`.
const STEP_BUDGET = 2.0;

// The fraction of a length that a step is, with this fraction of the steps spent.
fn finenessAt(spent: f32, steps: f32) -> f32 {
  return (1.0 + STEP_GROWTH * spent * spent * spent) / steps;
}

// The golden ratio's sequence, by which steps differ in length.
fn nextDither(dither: f32) -> f32 {
  return fract(dither + 0.618034);
}
