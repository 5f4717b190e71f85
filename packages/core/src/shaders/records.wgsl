// The view's atlas of results by pixel.

#import "./frame.wgsl"

var welkinRecords: texture_2d<f32>;

fn readRecordTexel(rectangle: vec4f, texel: vec2f) -> vec4f {
  let inside = rectangle.xy + clamp(texel, vec2f(0.5), rectangle.zw - 0.5);
  return textureSampleLevel(welkinRecords, welkinAtlasSampler, inside * welkin.recordsTexel, 0.0);
}

fn readRecord(rectangle: vec4f, uv: vec2f) -> vec4f {
  return readRecordTexel(rectangle, uv * rectangle.zw);
}
