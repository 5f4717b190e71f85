// What one ray gathers: a segment for each kind of cloud, and the sums for its depth slices.

#import "./lookup/layout.wgsl"

// All of one kind of cloud along a ray, as if it were a sheet at its mean distance.
struct Segment {
  meters: f32,
  opacity: f32,
  radiance: vec3f,
}

// For each depth slice: the opacity that it adds, and that times the first two moments of where in the slice.
var<private> sliceSums: array<vec3f, DEPTH_SLICES>;

fn addToSlice(slice: f32, opacity: f32) {
  let within = fract(slice);
  sliceSums[i32(slice)] += opacity * vec3f(1.0, within, within * within);
}
