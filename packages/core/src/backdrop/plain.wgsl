// A pixel of the day's sky, from the records alone.

#import "../shaders/cloud.wgsl"
#import "./recorded.wgsl"

fn welkinBackdrop(screen: vec2f, clearColor: vec3f) -> vec3f {
  let uv = uvFromScreen(screen);
  return pixelOf(composeSky(recordedLayers(uv), recordedCloud(uv), clearColor / welkin.outputScale));
}
