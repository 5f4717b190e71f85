// What one ray adds to the depth slices.

#import "../lookup/layout.wgsl"

// For each depth slice: its opacity by itself, and that times the first two moments of where in the slice. It leaves out
// the slices before it, so that the decks can add to it in any order.
var<private> sliceSums: array<vec3f, DEPTH_SLICES>;

fn addToSlice(slice: f32, opacity: f32) {
  let within = fract(slice);
  let sums = sliceSums[i32(slice)];
  sliceSums[i32(slice)] = sums + (1.0 - sums.x) * opacity * vec3f(1.0, within, within * within);
}
