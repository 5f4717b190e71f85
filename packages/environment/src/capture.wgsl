// Draws the sky onto one face of a cube. Babylon flips z when it reads a cube in a right-handed scene, so in a flat world the
// cube is in sky space in both.

#import { faceStruct } from "./face.ts"
#import "./cube.wgsl"

var<uniform> face: CubeFace;
var cubeOut: texture_storage_2d_array<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  var direction = cubeDirection(u32(face.index), (vec2f(id.xy) + 0.5) / vec2f(textureDimensions(cubeOut)));
  if (IS_GLOBE) {
    direction = normalize(welkin.skyFromGlobe * direction);
  }
  let radiance = skyAlong(skyRay(direction)) * welkin.outputScale;
  textureStore(cubeOut, id.xy, u32(face.index), vec4f(clamp(radiance, vec3f(0.0), vec3f(LARGEST_HALF)), 1.0));
}
