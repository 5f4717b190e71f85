// Sums each column of froxels from front to back, each as it is seen through the air before it.

#import "./lookup/froxelLayout.wgsl"

var medium: texture_3d<f32>;
var froxelsOut: texture_storage_3d<rgba16float, write>;

// Past this nothing shows, and a larger value would swamp its neighbors when filtered.
const LARGEST_OPTICAL_DEPTH = 16.0;
// The air is smooth, so it is read at a few distances and interpolated: at the first of these, and then at this ratio.
const FIRST_KNOT_METERS = 400.0;
const KNOT_RATIO = 1.6;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let size = textureDimensions(froxelsOut);
  // A spare thread repeats an edge column, as a branch around all this would spill its mask from the scalar registers.
  let column = min(id.xy, size.xy - 1u);
  let ray = skyRayAt((vec2f(column) + 0.5) / vec2f(size.xy));
  var sum = vec4f(0.0);
  var knots = vec2f(0.0);
  var before = CLEAR;
  var after = CLEAR;
  for (var slice = 0u; slice < u32(welkin.fog.slices); slice++) {
    let ends = vec2f(froxelMeters(f32(slice)), froxelMeters(f32(slice + 1u)));
    if (ends.y > knots.y) {
      knots = vec2f(knots.y, max(max(KNOT_RATIO * knots.y, FIRST_KNOT_METERS), ends.y));
      before = after;
      after = shadedAirAlong(upTo(ray, knots.y));
    }
    let keyCell = vec3u(column, slice + size.z / 2u);
    let key = textureLoad(medium, keyCell, 0);
    let between = (mix(ends.x, ends.y, key.b) - knots.x) / (knots.y - knots.x);
    let froxel = textureLoad(medium, vec3u(column, slice), 0);
    let ofAir = welkin.outputScale * mix(before.inScatter, after.inScatter, between) * froxel.a * meanTransmittance(froxel.a);
    sum += vec4f((mix(before.transmittance, after.transmittance, between) * froxel.rgb + ofAir) * exp(-sum.a), froxel.a);
    textureStore(froxelsOut, vec3u(column, slice), min(sum, vec4f(LARGEST_HALF, LARGEST_HALF, LARGEST_HALF, LARGEST_OPTICAL_DEPTH)));
    textureStore(froxelsOut, keyCell, key);
  }
}
