// How much of a froxel lies outdoors.
//
// A lookup blends across the slice that a wall stands in, and would take in some of the bright haze behind the wall. So
// each slice is no more outdoors than the one before it, and what it lacks is made up in the next.

#import "./froxel.wgsl"

// The meters of haze that the froxel holds, and the fraction of the sky's light in it.
fn outdoorsIn(froxel: Froxel, slice: f32) -> vec2f {
  var ray = Ray(froxel.direction, 0.0, froxel.uv, false, false);
  // The sums from the eye, and then the means over the last slice and the one before: outdoors, and sky light.
  var sums = vec2f(0.0);
  var means = vec2f(1.0);
  var lastMeans = vec2f(1.0);
  var deferred = 0.0;
  var size = 0.0;
  for (var boundary = max(slice - 2.0, 1.0); boundary <= slice + 1.0; boundary += 1.0) {
    deferred = size * max(means.x - lastMeans.x, 0.0);
    size = froxelMeters(boundary) - ray.meters;
    ray.meters += size;
    let within = indoorsAlong(ray);
    let next = ray.meters * vec2f(1.0 - within.fraction, within.skyLight);
    lastMeans = means;
    means = saturate2((next - sums) / size);
    sums = next;
  }
  let delayed = min(means, lastMeans);
  return vec2f(delayed.x * size + deferred, delayed.y);
}
