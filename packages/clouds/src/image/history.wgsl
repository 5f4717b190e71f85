// Reprojection: where a ray's cloud lay in the last frame's image.

#import "../lookup/layout.wgsl"
#import { reprojectionStruct } from "./reprojection.ts"

var<uniform> reprojection: Reprojection;

// Fainter cloud than this does not say how its texel moves.
const LEAST_FOLLOWED_OPACITY = 0.3;

// Where the cloud at this inverse distance lay on the last frame's screen.
fn cloudPreviousUv(direction: vec3f, inverseDistance: f32) -> vec2f {
  let screen = welkin.previousScreenFromSky * (direction + reprojection.motion * inverseDistance);
  return select(vec2f(-1.0), uvFromScreen(screen.xy / screen.z), screen.z > 0.0);
}

fn directionAtTexel(texel: vec2f) -> vec3f {
  return directionAtUv((texel + 0.5) / welkin.clouds.image.zw);
}

// As `cloudPreviousUv`, with a value from the texture of inverse distances.
fn texelPreviousUv(direction: vec3f, stored: vec4f) -> vec2f {
  var perMeter = stored.xzw * (0.001 / max(stored.y, 1e-4));
  if (IS_GLOBE || welkin.eye.y > welkin.clouds.top) {
    // In a descent the gaps move as the clouds around them do. Left at rest, they would keep a trail of each that passes.
    let span = spanOver(welkin.clouds.base, direction.y);
    perMeter.x = mix(select(0.0, 2.0 / (span.x + span.y), span.x < span.y), perMeter.x, saturate(stored.y / LEAST_FOLLOWED_OPACITY));
  }
  return cloudPreviousUv(direction - vec3f(perMeter.y, 0.0, perMeter.z), perMeter.x);
}

// Keeps an estimate physical. The order of the arguments also turns a NaN into the bound.
fn clampCloud(color: vec4f) -> vec4f {
  return clamp(color, vec4f(0.0), vec4f(LARGEST_HALF, LARGEST_HALF, LARGEST_HALF, 1.0));
}
