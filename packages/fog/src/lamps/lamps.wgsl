// The light that lamps scatter toward the eye in a froxel.

#import "../froxel.wgsl"
#import "./fisheye.wgsl"
#import { FALLOFF, LAMP_LIMITS, lampStruct } from "./lampStruct.ts"

var<storage, read> lamps: array<Lamp>;
var lampShadows: texture_3d<f32>;

// One bit for each lamp that reaches the cluster.
var<workgroup> touchingLamps: array<atomic<u32>, LAMP_SLOTS / 32>;

// A sample stands for at most this angle as the lamp sees it, or for an eighth of its cone if that is less.
const SAMPLE_RADIANS = 0.2;
const MOST_SAMPLES = 12.0;
// Babylon's physical cone has fallen to 1% at its edge, which is 2 to the minus this.
const CONE_EXPONENT = 6.643856;

fn findLamps(cluster: Cluster, thread: u32) {
  for (var i = thread; i < u32(grid.lampCount); i += 64u) {
    if (touches(cluster, vec4f(lamps[i].position, lamps[i].range))) {
      atomicOr(&touchingLamps[i / 32u], 1u << (i % 32u));
    }
  }
}

// The falloff with distance, divided by the inverse square.
fn rangeFalloff(lamp: Lamp, meters: f32) -> f32 {
  let fraction = saturate(meters / lamp.range);
  if (lamp.falloff == FALLOFF_STANDARD) {
    return (1.0 - fraction) * meters * meters;
  }
  let window = 1.0 - fraction * fraction * fraction * fraction;
  return select(smoothstep(0.0, 0.15, 1.0 - fraction), window * window, lamp.falloff == FALLOFF_GLTF);
}

fn coneFalloff(lamp: Lamp, outward: vec3f) -> f32 {
  if (lamp.halfAngle > 3.0) {
    return 1.0;
  }
  let cosine = dot(outward, lamp.axis);
  let edge = cos(lamp.halfAngle);
  if (lamp.falloff == FALLOFF_STANDARD) {
    return select(0.0, pow(max(cosine, 1e-6), lamp.coneShape), cosine >= edge);
  }
  let ramp = saturate((cosine - edge) / max(lamp.coneShape - edge, 0.001));
  return select(exp2(CONE_EXPONENT * (cosine - 1.0) / (1.0 - edge)), ramp * ramp, lamp.falloff == FALLOFF_GLTF);
}

fn lampVisibility(lamp: Lamp, outward: vec3f, meters: f32) -> f32 {
  if (lamp.shadow < 0.0) {
    return 1.0;
  }
  let point = fisheyePoint(outward, lamp.axis, lamp.halfAngle);
  let coordinates = vec3f(0.5 * point + 0.5, (lamp.shadow + 0.5) / f32(textureDimensions(lampShadows).z));
  let inverseDistance = textureSampleLevel(lampShadows, linearSampler, coordinates, 0.0).r;
  // Outside its cone nothing is known of the shadows, and the faint spill there would leak through walls.
  return f32(meters * inverseDistance < 1.0 && dot(point, point) <= 1.0);
}

// Equiangular sampling (Kulla and Fajardo 2012), which integrates the lamp's inverse square exactly.
fn lampLightAlong(lamp: Lamp, froxel: Froxel, extinction: f32) -> f32 {
  let closest = dot(lamp.position, froxel.direction);
  let across = froxel.direction * closest - lamp.position;
  // The froxel's width blurs the lamp's core, or it would flicker as it crossed from one to the next.
  let miss = length(vec4f(across, 0.3 * froxel.angle * max(closest, 0.01)));
  let halfChord = sqrt(max(lamp.range * lamp.range - miss * miss, 0.0));
  let ends = clamp(vec2f(froxel.near, froxel.far) - closest, vec2f(-halfChord), vec2f(halfChord));
  if (ends.y <= ends.x) {
    return 0.0;
  }
  let first = atan2(ends.x, miss);
  let sweep = atan2(miss * (ends.y - ends.x), miss * miss + ends.x * ends.y);
  let finest = min(SAMPLE_RADIANS, 0.25 * lamp.halfAngle) * select(1.0, 0.3, lamp.shadow >= 0.0);
  let samples = clamp(ceil(sweep / finest), 1.0, MOST_SAMPLES);
  var sum = 0.0;
  for (var i = 0.5; i < samples; i += 1.0) {
    let along = clamp(miss * tan(first + sweep * i / samples), ends.x, ends.y);
    let meters = length(vec2f(along, miss));
    let outward = normalize(across + froxel.direction * along + 1e-9);
    let arriving = rangeFalloff(lamp, meters) * coneFalloff(lamp, outward) * lampVisibility(lamp, outward, meters);
    sum += arriving * exp(-extinction * meters) * henyeyGreenstein(-along / meters, welkin.fog.anisotropy);
  }
  return sum * sweep / (samples * miss);
}

// The mean over the froxel's length. The fog between it and a lamp is taken to have the froxel's own extinction.
fn lampLightIn(froxel: Froxel, extinction: f32) -> vec3f {
  var sum = vec3f(0.0);
  for (var word = 0u; word * 32u < u32(grid.lampCount); word++) {
    for (var bits = atomicLoad(&touchingLamps[word]); bits != 0u; bits &= bits - 1u) {
      let lamp = lamps[word * 32u + firstTrailingBit(bits)];
      sum += lamp.intensity * lampLightAlong(lamp, froxel, extinction);
    }
  }
  return sum / (froxel.far - froxel.near);
}
