// The light at a point in a cloud: the key light by all orders of scattering, the sky above and the ground below.

#import "../volumes/volumes.wgsl"
#import "./fit.wgsl"

// The first tap's length. Later ones grow by a fixed ratio.
const FIRST_TAP_METERS = 25.0;
// How far taps go among separate clouds, and through an unbroken layer. The shadow map knows the rest.
const TAP_REACH_METERS = vec2f(2500.0, 30000.0);
// The share of the sunlight on level ground that reaches a cloud's shade from its lit neighbors, at full cover.
const NEIGHBOR_LIGHT = 0.25;

// The tables weigh the sky by the cosine, but a cloud's sides face the horizon, which is this much brighter.
const SKY_LIGHT = 1.1;
// Much of the ground under a cloud lies in its shadow, and the air between dulls its color and turns it blue.
const GROUND_LIGHT = vec3f(0.32, 0.38, 0.5);

// A point at which a ray scatters.
struct Probe {
  offset: vec3f,
  point: vec3f,
  place: Place,
  region: Region,
  shape: Shape,
  detail: f32,
  jitter: f32,
}

// The optical depth from a probe along a direction, out to `reach`.
fn opticalDepthFrom(probe: Probe, direction: vec3f, taps: f32, first: f32, reach: f32) -> f32 {
  let ofVolumes = volumesDepthAlong(probe.offset, direction, 2.0 * taps, probe.jitter);
  let mu = dot(probe.place.up, direction);
  let span = layerSpan(probe.place.altitude, mu);
  if (layer.extinction <= 0.0 || span.y <= span.x) {
    return ofVolumes;
  }
  let size = min(span.y - span.x, reach);
  let ratio = pow(max(size / first, taps), 1.0 / max(taps - 1.0, 1.0));
  var shape = probe.shape;
  var meters = 0.0;
  var near = 0.0;
  var far = size * pow(ratio, 1.0 - taps);
  for (var tap = 0.0; tap < taps; tap += 1.0) {
    let along = span.x + far;
    var point = probe.point + direction * along;
    point.y = altitudeAlong(welkin.planetRadius, probe.place.altitude, mu, along);
    let last = shape;
    shape = layerShapeAt(point, probe.region, select(min(probe.detail, f32(far < 300.0)), probe.detail, far < 50.0));
    meters += meanDensity(last, shape) * (far - near);
    near = far;
    far *= ratio;
  }
  return ofVolumes + layer.extinction * meters;
}

fn probeAt(offset: vec3f, detail: f32, jitter: f32) -> Probe {
  var probe = Probe(offset, inAir(offset), placeAt(offset), regionAt(offset), NO_CLOUD, detail, jitter);
  if (layer.extinction > 0.0) {
    probe.shape = layerShapeAt(probe.point, probe.region, detail);
  }
  return probe;
}

// What the cloud around a place does to its light.
struct Surroundings {
  // From 0 in an endless layer to 1 in a separate cloud.
  openness: f32,
  // How far taps go toward the light, and the share of it that gets that far.
  reach: f32,
  arriving: f32,
  // Optical depths: away from the light, and along the view from the eye to where the cloud ends.
  behind: f32,
  through: f32,
  // The share of the diffuse light that comes from above. The rest comes from below.
  fromAbove: f32,
}

fn mixSurroundings(a: Surroundings, b: Surroundings, share: f32) -> Surroundings {
  let first = mix(vec3f(a.openness, a.reach, a.arriving), vec3f(b.openness, b.reach, b.arriving), share);
  let rest = mix(vec3f(a.behind, a.through, a.fromAbove), vec3f(b.behind, b.through, b.fromAbove), share);
  return Surroundings(first.x, first.y, first.z, rest.x, rest.y, rest.z);
}

// `fromEye` is the optical depth up to the probe.
fn surroundingsOf(probe: Probe, view: vec3f, fromEye: f32) -> Surroundings {
  let isInLayer = probe.place.altitude > layer.base - 1.0 && probe.place.altitude < layer.top + 1.0;
  let openness = select(1.0, layer.openness, isInLayer);
  let reach = mix(TAP_REACH_METERS.y, TAP_REACH_METERS.x, sqrt(openness));
  let lastTap = probe.offset + welkin.keyDirection * reach;
  let arriving = mix(1.0, farShadow(placeAt(lastTap)).g, 0.8 * openness);
  let behind = opticalDepthFrom(probe, -welkin.keyDirection, 2.0, 250.0, 0.5 * reach);
  let beyond = opticalDepthFrom(probe, view, 2.0, 100.0, 0.25 * reach);

  let height = mix(TAP_REACH_METERS.y, 700.0, sqrt(openness));
  let above = (1.0 - layer.phase.x) * opticalDepthFrom(probe, probe.place.up, 2.0, 120.0, height);
  let below = (1.0 - layer.phase.x) * opticalDepthFrom(probe, -probe.place.up, 1.0, 120.0, height);
  let inLayer = (below + 2.0 / 3.0) / (above + below + 4.0 / 3.0);
  // A separate cloud also has the sky at its sides.
  let fromAbove = mix(inLayer, 0.85 / (1.0 + 0.35 * above) + 0.15 * inLayer, 0.75 * openness);
  return Surroundings(openness, reach, arriving, behind, fromEye + beyond, fromAbove);
}

fn keyLightAt(probe: Probe, view: vec3f, around: Surroundings, fromEye: f32) -> f32 {
  let light = welkin.keyDirection;
  let openness = around.openness;
  let before = opticalDepthFrom(probe, light, layer.lightTaps, FIRST_TAP_METERS, around.reach);
  // The lumps under an unbroken layer share their light sideways, so each one's own depth counts for less.
  let behind = mix(around.behind, 0.03 * before, 0.8 * layer.variation * (1.0 - openness) * saturate(0.1 * before));
  let angles = Lighting(dot(view, light), dot(probe.place.up, light), dot(probe.place.up, view));
  let source = cloudSource(FIT, layer.phase, angles, Depths(before, behind, max(around.through - fromEye, 0.0)), openness);

  // On the lit side, a rim has less cloud around it to send light back than the body has.
  let rimness = exp(-0.3 * layer.extinction * max(-probe.shape.signedDistance, 0.0) - 0.1 * before) * f32(probe.shape.signedDistance < 100.0);
  return source * around.arriving * (1.0 - layer.powder * openness * (0.3 - 0.3 * angles.viewToLight) * rimness);
}

// The weights of the key light, the light from above and the light from below.
fn lightWeightsAt(probe: Probe, view: vec3f, around: Surroundings, fromEye: f32) -> vec3f {
  // A crease sees less of the sky and the ground.
  let exposure = max(1.0 + layer.variation * layer.heaped * mix(0.8, 1.6, layer.towering) * probe.shape.bulge, 0.3);
  return vec3f(keyLightAt(probe, view, around, fromEye), exposure * vec2f(around.fromAbove, 1.0 - around.fromAbove));
}

// The radiance of cloud at a place, from the weights of its three lights.
fn cloudRadiance(weights: vec3f, place: Place) -> vec3f {
  let daylight = daylightAt(place);
  let neighbors = NEIGHBOR_LIGHT * layer.cover * layer.openness * daylight.key * sqrt(max(dot(place.up, welkin.keyDirection), 0.02)) / PI;
  let ground = daylightAt(atAltitude(place, 0.0)).below;
  // A closed deck throws light back up, which about doubles the sky's own.
  let sky = SKY_LIGHT * (2.0 - layer.openness) * clearSkyLight(place);
  // Three wavelengths redden a low sun more than a whole spectrum does.
  let key = daylight.key + vec3f(0.0, 0.13, 0.03) * max(daylight.key.r - daylight.key.g, 0.0);
  let fromAbove = weights.x * key + weights.y * (sky + neighbors);
  // What comes down through a closed deck is sunlight and sky light well mixed, and not patches of each.
  let onTop = sky + daylight.keyOnLevel + 1e-9;
  let mixing = (1.0 - layer.openness) * smoothstep(0.05, 0.25, welkin.keyDirection.y) * weights.z / (weights.y + weights.z);
  return mix(fromAbove, onTop * luminance(fromAbove) / luminance(onTop), mixing) + weights.z * GROUND_LIGHT * mix(ground, vec3f(luminance(ground)), 0.7);
}
