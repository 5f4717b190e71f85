// A band of the ground map: the wetness and the snow cover that the weather's zones leave.

#import { zoneShader } from "@welkin/weather"
#import "./groundLayout.wgsl"
#import { groundBandStruct, ZONE_LIMITS } from "./groundMap.ts"

var<uniform> zones: array<ZoneTerms, MOST_ZONES>;
var<uniform> band: GroundBand;
var groundOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let texel = id.xy + vec2u(0u, u32(band.firstRow));
  let place = band.center + groundMeters(vec2f(texel) + 0.5);
  var ground = band.ground;
  for (var i = 0; i < i32(band.zoneCount); i++) {
    ground = groundWithZone(ground, zones[i], place);
  }
  textureStore(groundOut, texel, vec4f(ground, 0.0, 0.0));
}
