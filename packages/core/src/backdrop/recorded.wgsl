// Reads the sky record. Its first panel holds what lies behind the clouds, and its second the fog in front of them,
// each with its transmittance in alpha.

#import "../shaders/skyLayers.wgsl"
#import "./pixel.wgsl"

fn recordedLayers(uv: vec2f) -> SkyLayers {
  let behind = readRecord(panelOf(welkin.skyRecord, vec2f(2.0, 1.0), vec2f(0.0)), uv);
  var front = vec4f(0.0, 0.0, 0.0, 1.0);
  if (hasFog()) {
    front = readRecord(panelOf(welkin.skyRecord, vec2f(2.0, 1.0), vec2f(1.0, 0.0)), uv);
  }
  let toHeld = 1.0 / skyRecordScale();
  return SkyLayers(Transfer(vec3f(front.a), front.rgb * toHeld), Transfer(vec3f(behind.a), behind.rgb * toHeld));
}
