// Reads the sky buffer. Air and fog are smooth almost everywhere, and there it stands in for them.

#import "./pixel.wgsl"

// How many of its texels must lie between a pixel and the horizon, or a light, for it to interpolate well.
const HORIZON_MARGIN = 1.5;
const LIGHT_MARGIN = 4.0;
// From above these altitudes, the limb and the ceiling's shadows on the ground are finer than its texels.
const LIMB_SHOWS_METERS = 15000.0;
const SHADOWS_SHOW_METERS = 190.0;

fn isBuffered(ray: Ray) -> bool {
  let texelRadians = radiansPerRow(welkin.skyBuffer.w);
  let overHorizon = (ray.direction.y - welkin.horizon) / texelRadians;
  let showsShadows = welkin.eye.y > SHADOWS_SHOW_METERS && ceiling(placeAt(vec3f(0.0))).shade > 0.0;
  let isSmooth = overHorizon > HORIZON_MARGIN || (overHorizon < -HORIZON_MARGIN && !showsShadows);
  let fromLight = distance(ray.direction, welkin.keyDirection) - SUN_ANGULAR_RADIUS;
  return ray.hasPixel && welkin.eye.y < LIMB_SHOWS_METERS && isSmooth && fromLight > LIGHT_MARGIN * texelRadians;
}

fn readSkyPanel(index: f32, uv: vec2f) -> vec4f {
  return readViewImage(panelOf(welkin.skyBuffer, vec2f(f32(SKY_PANELS), 1.0), vec2f(index, 0.0)), uv);
}

fn bufferedLayers(uv: vec2f) -> SkyLayers {
  let light = readSkyPanel(0.0, uv);
  let through = readSkyPanel(1.0, uv);
  var front = CLEAR;
  if (welkinFills_nearMedium || welkinFills_frontMedium) {
    let near = readSkyPanel(2.0, uv);
    front = Transfer(vec3f(light.a, through.a, near.a), near.rgb / skyBufferScale());
  }
  return SkyLayers(front, Transfer(through.rgb, light.rgb / skyBufferScale()));
}
