// A pixel with everything worked out for it.

#import "../shaders/sky.wgsl"
#import "./pixel.wgsl"

// Without an atmosphere, the scene's clear color lies behind the clouds and the fog.
fn welkinBackdrop(screen: vec2f, clearColor: vec3f) -> vec3f {
  let sight = sightThrough(screen);
  return pixelOf(skyAlong(sight, clearColor / welkin.outputScale + celestialRadiance(sight.direction), true));
}
