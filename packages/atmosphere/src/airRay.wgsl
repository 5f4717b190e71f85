// The ray that a texel of the air table stands for, and the segments between its slices.

#import "./medium.wgsl"
#import { airLightStruct } from "./airTable.ts"

var<uniform> light: AirLight;

// The parts of the texture of segments. Each is a mean over the segment that ends at a slice: the extinction, and the
// in-scatter over the opacity, apart from the aerosol's single scattering and then of that without its phase function.
const SEGMENT_EXTINCTION = 0;
const SEGMENT_BROAD = 1;
const SEGMENT_PEAKED = 2;

struct AirRay {
  mu: f32,
  // Of the angle from the light.
  cosine: f32,
  isGround: bool,
  path: AirPath,
}

// The inverse of the mapping in `lookup/air.wgsl`.
fn airRayAt(texel: vec2u) -> AirRay {
  let isGround = texel.y < AIR_ROWS / 2;
  let root = (abs(f32(texel.y) + 0.5 - AIR_ROWS / 2) - 0.5) / (AIR_ROWS / 2 - 1);
  let limits = welkin.atmosphere.rowLimits;
  let tangent = mix(limits.x, select(limits.y, -1.0, isGround), root * root);
  let elevation = vec2f(2.0 * tangent, 1.0 - tangent * tangent) / (1.0 + tangent * tangent);
  let halfSine = f32(texel.x) / (AIR_AZIMUTHS - 1);
  let cosine = elevation.x * light.mu + elevation.y * sqrt(1.0 - light.mu * light.mu) * (1.0 - 2.0 * halfSine * halfSine);
  return AirRay(elevation.x, cosine, isGround, airPath(medium.radius, medium.thickness, light.altitude, elevation.x, isGround));
}

// The coordinates of a segment's two ends. The first slice is at distance zero, and a very short segment there makes
// its means the local values.
fn segmentEnds(slice: i32) -> vec2f {
  return max(f32(slice) - vec2f(1.0, 0.0), vec2f(0.0, 0.001)) / (AIR_SLICES - 1);
}

fn texelOf(ray: vec2u, part: i32, slice: i32) -> vec2u {
  return ray + vec2u(u32((part * AIR_SLICES + slice) * AIR_AZIMUTHS), 0u);
}

struct Segment {
  broad: vec3f,
  peaked: vec3f,
  opticalDepth: vec3f,
  meters: f32,
}

fn joinSegments(near: Segment, far: Segment) -> Segment {
  let transmittance = exp(-near.opticalDepth);
  return Segment(near.broad + transmittance * far.broad, near.peaked + transmittance * far.peaked, near.opticalDepth + far.opticalDepth, near.meters + far.meters);
}
