// The clouds' bodies.
//   r: three sizes of billow, for heaped cloud    g: smooth lumps, for sheets
//   b, a: a level displacement, which tears the detail into wisps

#import "./volumeNoise.wgsl"

@compute @workgroup_size(4, 4, 4)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let run = runOf(id);
  let swirl = gradientNoise3(run, vec3f(13.0), 20u);
  let large = billows(run, 6.0, 22u);
  let heaped = 0.52 * large + 0.32 * billows(run, 13.0, 23u) + 0.16 * billows(run, 29.0, 24u);
  let lumps = 0.5 + 0.35 * (large - 0.5) + 0.08 * gradientNoise3(run, vec3f(5.0, 9.0, 5.0), 25u) + 0.04 * swirl;
  storeRun(id, mat4x4f(heaped, lumps, 0.5 + 0.15 * swirl, 0.5 + 0.15 * gradientNoise3(run, vec3f(14.0), 21u)));
}
