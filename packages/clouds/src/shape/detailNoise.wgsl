// The clouds' rims. r: cauliflower, for rising tops. g: wisps, for bases and evaporating sides.

#import "./volumeNoise.wgsl"

@compute @workgroup_size(4, 4, 4)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let run = runOf(id);
  let cauliflower = 0.55 * billows(run, 6.0, 30u) + 0.3 * billows(run, 12.0, 31u) + 0.15 * billows(run, 21.0, 32u);
  let wisps = 0.14 * gradientNoise3(run, vec3f(4.0), 33u) + 0.1 * gradientNoise3(run, vec3f(9.0), 34u) + 0.07 * gradientNoise3(run, vec3f(19.0), 35u);
  storeRun(id, mat4x4f(cauliflower, 0.5 + wisps, vec4f(0.0), vec4f(0.0)));
}
