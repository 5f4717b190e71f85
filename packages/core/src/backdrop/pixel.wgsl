// What the three kinds of tile share.

#import "../shaders/frame.wgsl"
#import "../shaders/random.wgsl"

// The sun's disc is dimmed to this, which leaves room in a half float for blending and bloom.
const BRIGHTEST_PIXEL = 30000.0;

fn sightThrough(screen: vec2f) -> Sight {
  var sight = skySight(directionThrough(screen));
  sight.uv = uvFromScreen(screen);
  sight.isRecorded = welkin.hasRecords > 0.0;
  return sight;
}

// From held light to what the sky record stores. Under a fixed exposure at night, a lamp's glow would overflow as held
// light, and moonlight would underflow in the scene's units.
fn skyRecordScale() -> f32 {
  return clamp(1.0, welkin.outputScale, 256.0 * welkin.outputScale);
}

fn pixelOf(radiance: vec3f) -> vec3f {
  let color = radiance * welkin.outputScale;
  return color * min(1.0, BRIGHTEST_PIXEL / max(max(color.r, color.g), color.b + 1.0));
}

// From a pixel of the sky to where it was in the last frame, in shares of the screen, with y up.
fn welkinBackdropMotion(screen: vec2f) -> vec2f {
  return vec2f(1.0, -1.0) * (previousUv(directionThrough(screen) * FAR_AWAY) - uvFromScreen(screen));
}

fn welkinDither(pixel: vec2f) -> f32 {
  return gradientNoise(pixel) - 0.5;
}
