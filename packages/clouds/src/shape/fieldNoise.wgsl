// Where clouds stand. Each channel is close to a standard normal, so a threshold gives a known cover.
//   r: cumulus, a kilometer or two apart    g: sheets, a few times as wide
//   b: the height of the tops               a: the height of the bases

#import "./planeNoise.wgsl"

var noiseOut: texture_storage_2d<rgba16float, write>;

fn octave(point: vec2f, cells: f32, salt: u32) -> f32 {
  return gradientNoise2(point, vec2f(cells), salt);
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let point = (vec2f(id.xy) + 0.5) / vec2f(textureDimensions(noiseOut));
  let warped = point + 0.002 * vec2f(octave(point, 37.0, 1u), octave(point, 41.0, 2u));
  let small = 0.74 * mounds(warped, 25.0, 3u) + 0.47 * mounds(warped, 59.0, 4u) + 0.48 * octave(point, 14.0, 5u);
  let large = 0.82 * mounds(warped, 8.0, 6u) + 0.45 * mounds(warped, 17.0, 7u) + 0.33 * octave(point, 23.0, 8u);
  let tops = 0.75 * octave(point, 11.0, 9u) + 0.55 * octave(point, 29.0, 10u) + 0.35 * octave(point, 67.0, 11u);
  let bases = 0.7 * octave(point, 13.0, 12u) + 0.55 * octave(point, 43.0, 13u) + 0.45 * octave(point, 97.0, 14u);
  textureStore(noiseOut, id.xy, vec4f(small, large, tops, bases));
}
