// One ray through all the clouds. It first finds where the ray scatters, and then lights four such places, so that
// neighboring rays do the costly part together.

#import { shaftsShader } from "@welkin/core"
#import "./curtains.wgsl"
#import "./light/cirrus.wgsl"
#import "./light/cloudLight.wgsl"

// Less transmittance than this counts as none, or the sun's disc would burn through.
const OPAQUE = 0.008;


// The share of each quarter of the opacity that its lit point roams over. All of it would stipple a near cloud.
const TARGET_JITTER = 0.4;
// Each level of detail starts to fade where a pixel is this wide.
const DETAIL_FADE_METERS = vec3f(70.0, 10.0, 1.2);

// For each stretch of `cloudStopAt`: the opacity that it adds, and the two moments of where.
var<private> stopSums: array<vec3f, CLOUD_STOPS>;

struct Scatterers {
  transmittance: f32,
  // One distance from each quarter of the opacity.
  meters: vec4f,
}

fn recordStop(stop: f32, opacity: f32) {
  let within = fract(stop);
  stopSums[i32(stop)] += opacity * vec3f(1.0, within, within * within);
}

fn detailAt(meters: f32) -> f32 {
  return layer.hasDetail * dot(vec3f(1.0), 1.0 - smoothstep(DETAIL_FADE_METERS, 4.0 * DETAIL_FADE_METERS, vec3f(meters * max(welkin.pixelAngle, 0.001))));
}

// Adds a stretch of even density, and moves each quarter's distance up to where its target opacity is reached.
fn scatterIn(found: Scatterers, start: f32, size: f32, opticalDepth: f32, targets: vec4f) -> Scatterers {
  let shares = saturate(log(found.transmittance / (1.0 - targets)) / opticalDepth);
  let isPending = 1.0 - targets < vec4f(found.transmittance);
  return Scatterers(found.transmittance * exp(-opticalDepth), select(found.meters, start + size * shares, isPending));
}

fn findScatterers(direction: vec3f, steps: f32, jitter: vec2f) -> Scatterers {
  let span = cloudSpan(direction.y);
  var inLayer = vec2f(0.0);
  if (layer.extinction > 0.0) {
    inLayer = layerSpan(eyeAltitude(), direction.y);
  }
  let targets = min((vec4f(0.0, 1.0, 2.0, 3.0) + 0.5 + TARGET_JITTER * (jitter.y - 0.5)) / 4.0, vec4f(1.0 - OPAQUE));
  var found = Scatterers(1.0, vec4f(0.0));
  var near = span.x;
  var shape = NO_CLOUD;
  var dither = jitter.x;
  if (inLayer.y > inLayer.x) {
    shape = layerShapeAt(inAir(direction * inLayer.x), regionAt(direction * inLayer.x), detailAt(inLayer.x));
  }

  for (var i = 0.0; i < 2.0 * steps && near < span.y && found.transmittance > OPAQUE; i += 1.0) {
    // Steps lengthen with distance, and again as they run out, so that a level ray still reaches the horizon.
    let haste = 1.0 + 6.0 * pow(i / steps, 3.0);
    let finest = haste * min(0.55 * (near + 400.0), 6.0 * (inLayer.y - inLayer.x)) / steps;
    let isInLayer = near >= inLayer.x && near < inLayer.y;
    var far = select(span.y, inLayer.x, near < inLayer.x && inLayer.x < inLayer.y);
    if (isInLayer) {
      far = min(near + max(shape.stride, finest) * mix(0.7, 1.3, dither), inLayer.y);
    }
    let ofVolumes = stepThroughVolumes(direction, near, far, haste / steps, dither);
    far = ofVolumes.far;
    dither = fract(dither + 0.618034);

    var start = near;
    var opticalDepth = ofVolumes.extinction * (far - near);
    if (isInLayer) {
      let last = shape;
      shape = layerShapeAt(inAir(direction * far), regionAt(direction * far), detailAt(far));
      opticalDepth += layer.extinction * (far - near) * meanDensity(last, shape);
      if (last.depth < 0.0 && shape.depth > 0.0 && ofVolumes.extinction <= 0.0) {
        start = mix(near, far, last.depth / (last.depth - shape.depth));
      }
    }
    if (opticalDepth > 1e-6) {
      let before = found.transmittance;
      found = scatterIn(found, start, far - start, opticalDepth, targets);
      let typical = start + (far - start) * min(jitter.y, -log(1.0 - 0.99 * jitter.y) / opticalDepth);
      recordStop(cloudStopAt(span, typical), before - found.transmittance);
    }
    near = far;
  }

  // A ray that ran out of steps meets the rest of the layer as a veil of its mean density.
  if (near < inLayer.y && found.transmittance > OPAQUE) {
    let before = found.transmittance;
    found = scatterIn(found, near, inLayer.y - near, 0.1 * welkin.cloudExtinction * (inLayer.y - near), targets);
    recordStop(cloudStopAt(span, near), before - found.transmittance);
  }
  return found;
}

// A ray's clouds, with the air in front of them.
struct Traced {
  // Alpha is the transmittance.
  color: vec4f,
  // The mean distance of what it met.
  meters: f32,
}

fn seenAt(sight: Sight, ray: AirRay, meters: f32, radiance: vec3f, opacity: f32) -> vec4f {
  let air = shadedAirAlong(Sight(sight.direction, meters, sight.uv, sight.isRecorded), ray);
  return vec4f(seenThrough(air, radiance) * opacity, 1.0 - opacity);
}

fn over(near: vec4f, far: vec4f) -> vec4f {
  return vec4f(near.rgb, 0.0) + near.a * far;
}

// Lays the precipitation under the layer over or behind the clouds.
fn withCurtains(clouds: Traced, sight: Sight, ray: AirRay, jitter: f32) -> Traced {
  let direction = sight.direction;
  let under = spanBelow(welkin.planetRadius, eyeAltitude(), direction.y, layer.base);
  let size = min(under.y - under.x, CURTAIN_REACH_METERS);
  let isNearer = eyeAltitude() < layer.base;
  let showing = select(clouds.color.a, 1.0, isNearer);
  if (layer.fallingExtinction <= 0.0 || size <= 0.0 || showing <= 0.0) {
    return clouds;
  }
  let span = cloudSpan(direction.y);
  var transmittance = 1.0;
  // The opacity times its distance, and times its share of the key light.
  var sums = vec2f(0.0);
  var addedByCurtains: array<vec2f, i32(CURTAIN_STEPS)>;
  for (var i = 0.0; i < CURTAIN_STEPS; i += 1.0) {
    let stretch = size * (2.0 * i + 1.0) / (CURTAIN_STEPS * CURTAIN_STEPS);
    let meters = under.x + size * i * i / (CURTAIN_STEPS * CURTAIN_STEPS) + stretch * jitter;
    let offset = direction * meters;
    let added = transmittance * (1.0 - exp(-curtainExtinction(offset) * stretch));
    sums += added * vec2f(meters, keyThroughClouds(offset, placeAt(offset).altitude));
    addedByCurtains[i32(i)] = vec2f(cloudStopAt(span, meters), added * showing);
    transmittance -= added;
  }
  let opacity = 1.0 - transmittance;
  if (opacity < 1e-4) {
    return clouds;
  }
  for (var stop = 0; stop < CLOUD_STOPS && isNearer; stop++) {
    stopSums[stop] *= transmittance;
  }
  for (var i = 0; i < i32(CURTAIN_STEPS); i++) {
    recordStop(addedByCurtains[i].x, addedByCurtains[i].y);
  }
  let meters = sums.x / opacity;
  let color = seenAt(sight, ray, meters, curtainRadiance(direction * meters, direction, sums.y / opacity), opacity);
  let layered = select(over(clouds.color, color), over(color, clouds.color), isNearer);
  return Traced(layered, select(clouds.meters, meters, clouds.color.a > 0.5));
}

fn traceClouds(sight: Sight, steps: f32, jitter: vec2f) -> Traced {
  let direction = sight.direction;
  let ray = airRay(direction);
  let found = findScatterers(direction, steps, jitter);
  let opacity = saturate((1.0 - found.transmittance) / (1.0 - OPAQUE));
  var traced = Traced(vec4f(0.0, 0.0, 0.0, 1.0), 0.0);
  if (opacity > 0.0) {
    let shares = clamp(opacity - vec4f(0.0, 0.25, 0.5, 0.75), vec4f(0.0), vec4f(0.25)) / opacity;
    var weights = vec3f(0.0);
    for (var i = 0; i < 4 && shares[i] > 0.0; i++) {
      weights += shares[i] * lightWeightsAt(direction * found.meters[i], direction, detailAt(found.meters[i]), jitter.x);
    }
    traced.meters = dot(shares, found.meters);
    traced.color = seenAt(sight, ray, traced.meters, cloudRadiance(weights, placeAt(direction * traced.meters)), opacity);
  }

  let isBelowCirrus = eyeAltitude() < layer.cirrusAltitude;
  if (opacity < 1.0 || !isBelowCirrus) {
    let cirrus = cirrusAlong(direction);
    if (cirrus.opacity > 0.0) {
      let color = seenAt(sight, ray, cirrus.meters, cirrus.radiance, cirrus.opacity);
      let added = cirrus.opacity * (1.0 - opacity);
      recordStop(select(0.0, CLOUD_STOPS - 0.001, isBelowCirrus), added);
      traced.color = select(over(color, traced.color), over(traced.color, color), isBelowCirrus);
      traced.meters = select(cirrus.meters, traced.meters, opacity > added);
    }
  }
  return withCurtains(traced, sight, ray, jitter.y);
}
