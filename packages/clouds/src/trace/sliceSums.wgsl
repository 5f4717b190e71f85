// What one ray adds to the depth slices.

#import "../lookup/layout.wgsl"

// For each depth slice: its opacity by itself, and that times the first two moments of where in the slice. It leaves out
// the slices before it, so that the decks can add to it in any order. They hold registers all through the march, so the
// moments share one.
var<private> sliceSums: array<vec2u, DEPTH_SLICES>;

fn sumsOfSlice(slice: i32) -> vec3f {
  let opacity = bitcast<f32>(sliceSums[slice].x);
  return opacity * vec3f(1.0, unpack2x16unorm(sliceSums[slice].y));
}

fn addToSlice(slice: f32, opacity: f32) {
  let within = fract(slice);
  var sums = sumsOfSlice(i32(slice));
  sums += (1.0 - sums.x) * opacity * vec3f(1.0, within, within * within);
  sliceSums[i32(slice)] = vec2u(bitcast<u32>(sums.x), pack2x16unorm(sums.yz / max(sums.x, 1e-12)));
}
