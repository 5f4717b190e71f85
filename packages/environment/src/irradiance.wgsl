// The cosine-weighted mean of the captured sky about each normal, summed over every texel of a coarse level.

#import "./cube.wgsl"

var coarse: texture_2d_array<f32>;
var cubeOut: texture_storage_2d_array<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let normal = cubeDirection(id.z, (vec2f(id.xy) + 0.5) / vec2f(textureDimensions(cubeOut)));
  let side = textureDimensions(coarse).x;
  var sum = vec4f(0.0);
  for (var i = 0u; i < 6u * side * side; i++) {
    let texel = vec2u(i % side, i / side % side);
    let face = i / (side * side);
    let direction = cubeDirection(face, (vec2f(texel) + 0.5) / f32(side));
    // A texel's solid angle goes with the cube of its cosine from the face's axis.
    let cosine = max(abs(direction.x), max(abs(direction.y), abs(direction.z)));
    let weight = cosine * cosine * cosine * max(dot(normal, direction), 0.0);
    sum += vec4f(textureLoad(coarse, texel, face, 0).rgb, 1.0) * weight;
  }
  textureStore(cubeOut, id.xy, id.z, sum / sum.a);
}
