// What one ray adds to the depth slices.

#import "../lookup/layout.wgsl"

// For each depth slice: the opacity that it adds, and that times the first two moments of where in the slice.
var<private> sliceSums: array<vec3f, DEPTH_SLICES>;

// The transmittance of all that lies before the kind of cloud that is being marched.
var<private> sliceWeight = 1.0;

fn addToSlice(slice: f32, opacity: f32) {
  let within = fract(slice);
  sliceSums[i32(slice)] += sliceWeight * opacity * vec3f(1.0, within, within * within);
}
