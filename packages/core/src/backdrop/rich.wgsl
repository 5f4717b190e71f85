// A pixel from the records, with what the plain kind leaves out: stars, lightning, and clouds from the panorama.

#import "../shaders/flash.wgsl"
#import "./recorded.wgsl"

fn welkinBackdrop(screen: vec2f, clearColor: vec3f) -> vec3f {
  let sight = sightThrough(screen);
  let layers = recordedLayers(sight.uv);
  let cloud = wholeCloudAlong(sight);
  // The record keeps only the green of the transmittance, which would leave low stars white.
  let throughAir = transmittanceToSpace(eyeAltitude(), sight.direction.y);
  let beyond = clearColor / welkin.outputScale + celestialStars(sight.direction) * throughAir / max(throughAir.g, 1e-6);
  return pixelOf(composeSky(layers, cloud, beyond) + flashInSky(sight, layers.front, cloud));
}
