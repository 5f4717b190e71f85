// One pixel of the sky behind the scene.

#import "./buffered.wgsl"

// The sun's disc is dimmed to this, which leaves room in a half float for blending and bloom.
const WELKIN_BRIGHTEST_PIXEL = 30000.0;

// Where no plugin draws the air, the scene's clear color lies behind everything.
fn welkinBackdrop(screen: vec2f, clearColor: vec3f) -> vec3f {
  let ray = skyRayAt(uvFromScreen(screen));
  var layers: SkyLayers;
  if (isBuffered(ray)) {
    layers = bufferedLayers(ray.uv);
  } else {
    layers = skyLayersAlong(ray);
  }
  let beyond = clearColor / welkin.outputScale + spaceRadiance(ray.direction) + backdropRadiance(ray.direction);
  let color = composeSky(layers, farMedium(ray), beyond) * welkin.outputScale;
  return color * min(1.0, WELKIN_BRIGHTEST_PIXEL / max(max(color.r, color.g), color.b + 1.0));
}

// From a pixel of the sky to where it was in the last frame, in fractions of the screen, with y up.
fn welkinBackdropMotion(screen: vec2f) -> vec2f {
  let uv = uvFromScreen(screen);
  return vec2f(1.0, -1.0) * (previousUv(directionAtUv(uv) * FAR_AWAY) - uv);
}

fn welkinDither(pixel: vec2f) -> f32 {
  return gradientNoise(pixel) - 0.5;
}
