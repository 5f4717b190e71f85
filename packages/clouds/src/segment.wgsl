// What a ray has met so far.

#import "./lookup/layout.wgsl"

// All of one kind of cloud along a ray, as if it were a sheet at its mean distance.
struct Segment {
  meters: f32,
  opacity: f32,
  radiance: vec3f,
}

// For each depth slice: the opacity that it adds, and the two moments of where.
var<private> sliceSums: array<vec3f, DEPTH_SLICES>;

fn addToSlice(slice: f32, opacity: f32) {
  let within = fract(slice);
  sliceSums[i32(slice)] += opacity * vec3f(1.0, within, within * within);
}
