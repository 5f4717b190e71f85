#import "../shaders/sky.wgsl"
#import "../shaders/random.wgsl"

// The sun's disc is dimmed to this, which leaves room in a half float for blending and bloom.
const BRIGHTEST_PIXEL = 30000.0;

// One pixel of the sky. Without an atmosphere, the scene's clear color lies behind the clouds and the fog.
fn welkinBackdrop(screen: vec2f, clearColor: vec3f) -> vec3f {
  var sight = skySight(directionThrough(screen));
  sight.uv = uvFromScreen(screen);
  sight.isRecorded = welkin.hasRecords > 0.0;
  let beyond = select(clearColor / welkin.outputScale, celestialRadiance(sight.direction), hasAir());
  let color = skyAlong(sight, beyond, true) * welkin.outputScale;
  return color * min(1.0, BRIGHTEST_PIXEL / max(max(color.r, color.g), max(color.b, 1.0)));
}

fn welkinDither(pixel: vec2f) -> f32 {
  return gradientNoise(pixel) - 0.5;
}
