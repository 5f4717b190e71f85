// Sums each column of froxels from front to back.

var medium: texture_3d<f32>;
var froxelsOut: texture_storage_3d<rgba16float, write>;

// Past this nothing shows, and a larger value would swamp its neighbors when filtered.
const LARGEST_OPTICAL_DEPTH = 16.0;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let size = textureDimensions(froxelsOut);
  if (any(id.xy >= size.xy)) {
    return;
  }
  var sum = vec4f(0.0);
  for (var slice = 0u; slice < u32(welkin.fog.slices); slice++) {
    let froxel = textureLoad(medium, vec3u(id.xy, slice), 0);
    sum += vec4f(froxel.rgb * exp(-sum.a), froxel.a);
    textureStore(froxelsOut, vec3u(id.xy, slice), min(sum, vec4f(LARGEST_HALF, LARGEST_HALF, LARGEST_HALF, LARGEST_OPTICAL_DEPTH)));
    let key = vec3u(id.xy, slice + size.z / 2u);
    textureStore(froxelsOut, key, textureLoad(medium, key, 0));
  }
}
