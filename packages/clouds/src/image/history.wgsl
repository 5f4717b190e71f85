// Reprojection: reads the last frame's cloud image for a ray.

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

// The same for a texel of the image, with a value from the texture of inverse distances.
fn texelPreviousUv(texel: vec2f, stored: vec4f) -> vec2f {
  let direction = directionAtUv((texel + 0.5) / welkin.clouds.image.zw);
  var perMeter = stored.xzw * (0.001 / max(stored.y, 1e-4));
  if (IS_GLOBE || welkin.eye.y > welkin.clouds.top) {
    // In a descent the gaps move as the clouds around them do. Left at rest, they would keep a trail of each that passes.
    let span = spanOver(welkin.clouds.base, direction.y);
    perMeter.x = mix(select(0.0, 2.0 / (span.x + span.y), span.x < span.y), perMeter.x, saturate(stored.y / LEAST_FOLLOWED_OPACITY));
  }
  return cloudPreviousUv(direction - vec3f(perMeter.y, 0.0, perMeter.z), perMeter.x);
}

// A Catmull-Rom read in five bilinear taps, as its corners weigh next to nothing. Bilinear alone would blur the image
// a little more each frame.
fn readHistory(uv: vec2f) -> vec4f {
  let image = welkin.clouds.image;
  let position = clamp(uv * image.zw, vec2f(0.5), image.zw - 0.5);
  let center = floor(position - 0.5) + 0.5;
  let f = position - center;
  let before = f * (-0.5 + f * (1.0 - 0.5 * f));
  let after = f * f * (0.5 * f - 0.5);
  let middle = 1.0 - before - after;
  let inner = center + f * (0.5 + f * (2.0 - 1.5 * f)) / middle;
  let color = readViewTexel(image, inner);
  // The outer taps only sharpen, and nothing is clearer than clear.
  if (color.a == 1.0) {
    return color;
  }
  let low = max(center - 1.0, vec2f(0.5));
  let high = min(center + 2.0, image.zw - 0.5);
  let weights = vec4f(before, after) * middle.yxyx;
  let outer = mat4x4f(readViewTexel(image, vec2f(low.x, inner.y)), readViewTexel(image, vec2f(inner.x, low.y)), readViewTexel(image, vec2f(high.x, inner.y)), readViewTexel(image, vec2f(inner.x, high.y)));
  // Beside a sunlit rim, the negative weights would otherwise dig a dark outline.
  let darkest = min(color, min(min(outer[0], outer[1]), min(outer[2], outer[3])));
  return max(color + outer * weights - color * dot(weights, vec4f(1.0)), vec4f(0.96 * darkest.rgb, 0.0));
}

// Keeps an estimate physical. The order of the arguments also turns a NaN into the bound.
fn clampCloud(color: vec4f) -> vec4f {
  return clamp(color, vec4f(0.0), vec4f(LARGEST_HALF, LARGEST_HALF, LARGEST_HALF, 1.0));
}
