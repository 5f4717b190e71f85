// Redraws a lamp's shadow map as a fisheye image of inverse distance: one over the meters to the first occluder.
// Beside that is the light that the shadows let through.

#import "./fisheye.wgsl"
#import { lampShadowStruct } from "./lampStruct.ts"

var<uniform> shadow: LampShadow;
var shadowMap: texture_2d_array<f32>;
var distancesOut: texture_storage_3d<rgba16float, write>;

fn inverseDistanceAlong(direction: vec3f) -> f32 {
  let size = vec2f(textureDimensions(shadowMap));
  for (var face = 0; face < i32(shadow.faces); face++) {
    // A point at some distance along the direction has the clip position start + meters × slope.
    let start = shadow.clipFromLamp[face][3];
    let slope = shadow.clipFromLamp[face] * vec4f(direction, 0.0);
    if (all(abs(slope.xy) <= vec2f(1.001 * slope.w))) {
      let texel = clamp((0.5 * slope.xy / slope.w + 0.5) * size, vec2f(0.0), size - 1.0);
      let z = textureLoad(shadowMap, vec2u(texel), face, 0).r;
      return select((z * slope.w - slope.z) / start.z, 0.0, z == shadow.clearZ);
    }
  }
  return 0.0;
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let point = 2.0 * (vec2f(id.xy) + 0.5) / vec2f(textureDimensions(distancesOut).xy) - 1.0;
  let inverseDistance = inverseDistanceAlong(fisheyeDirection(point, shadow.axis, shadow.halfAngle));
  textureStore(distancesOut, vec3u(id.xy, u32(shadow.layer)), vec4f(inverseDistance, shadow.darkness, 0.0, 0.0));
}
