// One pixel of the sky behind the scene.

#import "./buffered.wgsl"

// The sun's disc is dimmed to this, which leaves room in a half float for blending and bloom.
const WELKIN_BRIGHTEST_PIXEL = 30000.0;

// From far off, a globe's air is thinner than a pixel. So within this many pixels of a horizon whose `mu` is under this, a
// pixel is the mean of this many rays.
const WELKIN_LIMB_PIXELS = 2.5;
const WELKIN_LIMB_MU = -0.05;
const WELKIN_LIMB_RAYS = 16.0;

// Where no plugin draws the air, the scene's clear color lies behind everything.
fn welkinBackdrop(screen: vec2f, clearColor: vec3f) -> vec3f {
  if (!IS_GLOBE) {
    return welkinBackdropAlong(skyRayAt(uvFromScreen(screen)), clearColor);
  }
  var sum = vec3f(0.0);
  var rays = 1.0;
  // Each turn finds the pixel's middle anew, which costs less than the registers to hold it.
  for (var i = 0.5; i < rays; i += 1.0) {
    var ray = skyRayAt(uvFromScreen(screen));
    let level = max(length(ray.direction.xz), 1e-6);
    let isOnLimb = welkin.horizon < WELKIN_LIMB_MU && abs(ray.direction.y - welkin.horizon) < WELKIN_LIMB_PIXELS * welkin.pixelAngle * level;
    rays = select(1.0, WELKIN_LIMB_RAYS, isOnLimb);
    let upward = (vec3f(0.0, 1.0, 0.0) - ray.direction * ray.direction.y) * (welkin.pixelAngle / level);
    ray.direction = normalize(ray.direction + upward * (i / rays - 0.5));
    ray.meters = metersToGround(ray.direction.y);
    sum += welkinBackdropAlong(ray, clearColor);
  }
  return sum / rays;
}

fn welkinBackdropAlong(ray: Ray, clearColor: vec3f) -> vec3f {
  var layers: SkyLayers;
  if (isBuffered(ray)) {
    layers = bufferedLayers(ray.uv);
  } else {
    layers = skyLayersAlong(ray);
  }
  let far = farMedium(ray);
  var color = composeSky(layers, far, vec3f(0.0));
  // What lies beyond comes last, when the layers hold no more registers. The ground and thick cloud spare its work.
  let through = far.transmittance * layers.behind.transmittance;
  if (any(through > vec3f(0.0))) {
    color += through * (clearColor / welkin.outputScale + spaceRadiance(ray.direction) + backdropRadiance(ray.direction));
  }
  color *= welkin.outputScale;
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
