// The view's atlas of results by pixel.

#import "./frame.wgsl"

var welkinRecords: texture_2d<f32>;

fn readRecordsAt(texel: vec2f) -> vec4f {
  return textureSampleLevel(welkinRecords, welkinAtlasSampler, texel * welkin.recordsTexel, 0.0);
}

fn readRecord(rectangle: vec4f, uv: vec2f) -> vec4f {
  return readRecordsAt(rectangle.xy + clamp(uv * rectangle.zw, vec2f(0.5), rectangle.zw - 0.5));
}
