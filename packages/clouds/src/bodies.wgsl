// One ray through the layer and the voxel clouds. It first finds where the ray scatters, and then lights four such
// places, so that neighboring rays do the costly part together. The numbers are tuned by eye.

#import "./light/cloudLight.wgsl"
#import "./segment.wgsl"

// Less transmittance than this counts as none, or the sun's disc would burn through.
const OPAQUE = 0.008;

// The fraction of each quarter of the opacity that its lit point is jittered over. More would stipple a near cloud.
const QUARTER_JITTER = 0.4;
// Each level of detail starts to fade where a pixel is this wide.
const DETAIL_FADE_METERS = vec3f(70.0, 10.0, 1.2);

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
  // One place in each quarter of the opacity: its distance, and the optical depth up to it.
  meters: vec4f,
  opticalDepths: vec4f,
}

fn detailAt(meters: f32) -> f32 {
  return layer.hasDetail * dot(vec3f(1.0), 1.0 - smoothstep(DETAIL_FADE_METERS, 4.0 * DETAIL_FADE_METERS, vec3f(meters * max(welkin.pixelAngle, 0.001))));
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
  let targets = min((vec4f(0.0, 1.0, 2.0, 3.0) + 0.5 + QUARTER_JITTER * (jitter.y - 0.5)) / 4.0, vec4f(1.0 - OPAQUE));
  // In optical depth. It places a thick step's opacity among the depth slices.
  let freePath = -log(1.0 - 0.99 * jitter.y);
  let doublings = sliceDoublings(sliced);

  var found = Scatterers(0.0, vec4f(0.0), -log(1.0 - targets));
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

fn bodiesAlong(direction: vec3f, steps: f32, jitter: vec2f) -> Segment {
  let found = findScatterers(direction, steps, jitter);
  let opacity = saturate((1.0 - exp(-found.opticalDepth)) / (1.0 - OPAQUE));
  if (opacity <= 0.0) {
    return Segment();
  }
  let quarterWeights = clamp(opacity - vec4f(0.0, 0.25, 0.5, 0.75), vec4f(0.0), vec4f(0.25)) / opacity;
  let opticalDepths = min(found.opticalDepths, vec4f(found.opticalDepth));

  // What lies around a place changes slowly, so it is found at the first and the last and blended between them.
  let last = i32(ceil(4.0 * opacity)) - 1;
  var surroundings: array<Surroundings, 2>;
  for (var end = 0; end <= min(last, 1); end++) {
    let meters = found.meters[end * last];
    surroundings[end] = surroundingsOf(scatterPointAt(direction * meters, detailAt(meters), jitter.x), direction, opticalDepths[end * last]);
  }
  var weights = vec3f(0.0);
  for (var i = 0; i <= last; i++) {
    let meters = found.meters[i];
    let around = mixSurroundings(surroundings[0], surroundings[1], (meters - found.meters.x) / max(found.meters[last] - found.meters.x, 1e-3));
    weights += quarterWeights[i] * lightWeightsAt(scatterPointAt(direction * meters, detailAt(meters), jitter.x), direction, around, opticalDepths[i]);
  }
  let meters = dot(quarterWeights, found.meters);
  return Segment(meters, opacity, cloudRadiance(weights, placeAt(direction * meters)));
}
