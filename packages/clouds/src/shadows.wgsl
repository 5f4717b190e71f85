// A band of the cloud shadow map. Each texel follows one ray of the key light down through the clouds.

#import { SIZES } from "./lookup/sizes.ts"
#import "./volumes/volumes.wgsl"
#import { shadowBandStruct } from "./shadows.ts"

var<uniform> band: ShadowBand;
var shadowsOut: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(32, 2)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let texel = id.xy + vec2u(0u, u32(band.firstRow));
  let side = u32(band.side);
  let width = FINEST_CASCADE_METERS * pow(CASCADE_RATIO, f32(texel.x / side));
  let atBase = band.center - welkin.eye.xz + width * (vec2f(texel % side) / f32(side - 1u) - 0.5);
  let region = regionAt(vec3f(atBase.x, 0.0, atBase.y));

  // From the top down, in a frame where altitude is straight.
  let climb = vec3f(welkin.clouds.shadowSlope.x, 1.0, welkin.clouds.shadowSlope.y);
  let steps = i32(layer.shadowSteps);
  let rise = (welkin.clouds.top - welkin.clouds.base) / layer.shadowSteps;
  var light = vec4f(0.0);
  var shape = NO_CLOUD;
  var opticalDepth = 0.0;
  for (var level = steps; level >= 0; level--) {
    let fromEye = vec3f(atBase.x, welkin.clouds.base - welkin.eye.y, atBase.y) + climb * rise * f32(level);
    let altitude = welkin.eye.y + fromEye.y;
    let inLayer = min(altitude + rise, layer.top) - max(altitude, layer.base);
    let above = shape;
    if (layer.extinction > 0.0) {
      let point = vec3f(inAir(fromEye).x, clamp(altitude, layer.base, layer.top), inAir(fromEye).z);
      shape = layerShapeAt(point, region, f32(texel.x < side) * layer.hasDetail);
    }
    if (level < steps) {
      let extinction = layer.extinction * meanDensity(above, shape) * saturate(inLayer / rise) + volumesExtinctionAt(fromEye + 0.5 * rise * climb);
      opticalDepth += extinction * rise * length(climb);
      light[4 * level / steps] = exp(-opticalDepth);
    }
  }
  textureStore(shadowsOut, texel, light);
}
