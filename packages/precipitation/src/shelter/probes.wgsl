// Says for each of some places whether a roof stands over it.

#import "../openSky.wgsl"

// The place's uv in the map, its height over the map's center, and its openness, which a roof clears.
var<storage, read_write> probes: array<vec4f>;
var heights: texture_2d<f32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let probe = probes[id.x];
  let roof = textureLoad(heights, vec2i(probe.xy * vec2f(textureDimensions(heights))), 0).r;
  probes[id.x].w = probe.w * f32(!isOnScreen(probe.xy) || roof < probe.z + HEADROOM_METERS);
}
