// Finds where a ray scatters in the layer and the voxel clouds. The numbers are tuned by eye.

#import "../volumes/volumes.wgsl"
#import "./quarters.wgsl"
#import "./sliceSums.wgsl"

// A step's least length is the smaller of two, over the quality's `steps`: this multiple of its distance from a point
// this far behind the eye, and this multiple of the ray's length in the layer.
const STEP_PER_METER = 0.55;
const STEP_OFFSET_METERS = 400.0;
const STEP_PER_SPAN = 6.0;
// That length grows by this times the cube of the fraction of `steps` taken, so that a level ray reaches the horizon.
const STEP_GROWTH = 6.0;
// A ray ends at this many times `steps`, and takes what is left as fog, at this fraction of the mean extinction.
const STEP_BUDGET = 2.0;
const LEFTOVER_DENSITY = 0.1;

struct Scatterers {
  opticalDepth: f32,
  // Of each place: its distance, and the optical depth up to it.
  meters: vec4f,
  opticalDepths: vec4f,
}

// Adds a segment of uniform density, and moves each quarter's distance up to where its optical depth is reached.
fn scatterIn(found: Scatterers, start: f32, size: f32, opticalDepth: f32) -> Scatterers {
  let missing = found.opticalDepths - found.opticalDepth;
  let reached = start + size * min(missing / opticalDepth, vec4f(1.0));
  return Scatterers(found.opticalDepth + opticalDepth, select(found.meters, reached, missing > vec4f(0.0)), found.opticalDepths);
}

fn findScatterers(direction: vec3f, steps: f32, jitter: vec2f) -> Scatterers {
  let span = spanBetween(welkin.planetRadius, eyeAltitude(), direction.y, welkin.clouds.lowest, welkin.clouds.top);
  let sliced = slicedSpan(direction.y);
  var inLayer = vec2f(0.0);
  if (layer.extinction > 0.0) {
    inLayer = layerSpan(eyeAltitude(), direction.y);
  }
  // In optical depth. It places a thick step's opacity among the depth slices.
  let freePath = -log(1.0 - 0.99 * jitter.y);
  let doublings = sliceDoublings(sliced);

  var found = Scatterers(0.0, vec4f(0.0), quarterDepths(jitter.y));
  var transmittance = 1.0;
  var near = span.x;
  var shape = NO_CLOUD;
  var dither = jitter.x;
  if (inLayer.y > inLayer.x) {
    shape = layerShapeAt(inAir(direction * inLayer.x), regionAt(direction * inLayer.x), detailAt(inLayer.x));
  }
  for (var spent = 0.0; spent < STEP_BUDGET && near < span.y && transmittance > OPAQUE; spent += 1.0 / steps) {
    let fineness = (1.0 + STEP_GROWTH * spent * spent * spent) / steps;
    let finest = fineness * min(STEP_PER_METER * (near + STEP_OFFSET_METERS), STEP_PER_SPAN * (inLayer.y - inLayer.x));
    let isInLayer = near >= inLayer.x && near < inLayer.y;
    let outside = select(span.y, inLayer.x, near < inLayer.x && inLayer.x < inLayer.y);
    let inside = min(near + max(shape.stride, finest) * mix(0.7, 1.3, dither), inLayer.y);
    let ofVolumes = stepThroughVolumes(direction, near, select(outside, inside, isInLayer), fineness, dither);
    let far = ofVolumes.far;
    dither = fract(dither + 0.618034);

    var start = near;
    var opticalDepth = ofVolumes.extinction * (far - near);
    if (isInLayer) {
      let last = shape;
      shape = layerShapeAt(inAir(direction * far), regionAt(direction * far), detailAt(far));
      opticalDepth += layer.extinction * (far - near) * meanDensity(last, shape);
      let enters = last.signedDistance > 0.0 && shape.signedDistance < 0.0 && ofVolumes.extinction <= 0.0;
      start = select(near, mix(near, far, last.signedDistance / (last.signedDistance - shape.signedDistance)), enters);
    }
    if (opticalDepth > 1e-6) {
      found = scatterIn(found, start, far - start, opticalDepth);
      let added = transmittance - exp(-found.opticalDepth);
      addToSlice(sliceWithin(sliced, doublings, start + (far - start) * min(jitter.y, freePath / opticalDepth)), added);
      transmittance -= added;
    }
    near = far;
  }

  // The ray ran out of steps.
  if (near < inLayer.y && transmittance > OPAQUE) {
    found = scatterIn(found, near, inLayer.y - near, LEFTOVER_DENSITY * welkin.clouds.extinction * (inLayer.y - near));
    addToSlice(sliceWithin(sliced, doublings, near), transmittance - exp(-found.opticalDepth));
  }
  return found;
}
