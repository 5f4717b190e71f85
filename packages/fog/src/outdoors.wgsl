// How much of a froxel lies outdoors.
//
// A lookup blends across the slice that a wall stands in, and would take in some of the bright haze behind the wall. So
// each slice is no more outdoors than the one before it, and what it lacks is made up in the next.

#import "./froxel.wgsl"

// Less of a slice than this indoors counts as none.
const LEAST_INDOORS = 1e-3;

// The meters of haze that the froxel holds, and the fraction of the sky's light in it.
fn outdoorsIn(froxel: Froxel, slice: f32) -> vec2f {
  // The boundaries of the two slices before it, and its own.
  let meters = vec4f(froxelMeters(max(slice - 2.0, 0.0)), froxelMeters(max(slice - 1.0, 0.0)), froxel.near, froxel.far);
  let sizes = max(meters.yzw - meters.xyz, vec3f(1e-6));
  // Up to each: the meters indoors, and those weighted by the sky light that is missing.
  var indoor = vec4f(0.0);
  var dark = vec4f(0.0);
  // The last goes first and then the first, which shows for most froxels that nothing between them is indoors.
  for (var turn = 0; turn < 4; turn++) {
    let own = meters * vec4f(vec4i(turn) == vec4i(1, 2, 3, 0));
    let within = indoorsAlong(Ray(froxel.direction, dot(own, vec4f(1.0)), froxel.uv, false, false));
    indoor += own * within.fraction;
    dark += own * (1.0 - within.skyLight);
    if (indoor.w - indoor.x < LEAST_INDOORS * sizes.z) {
      return vec2f(sizes.z, 1.0);
    }
  }
  let outdoor = saturate(1.0 - (indoor.yzw - indoor.xyz) / sizes);
  let skyLight = saturate2(1.0 - (dark.zw - dark.yz) / sizes.yz);
  let deferred = sizes.y * max(outdoor.y - outdoor.x, 0.0);
  return vec2f(min(outdoor.y, outdoor.z) * sizes.z + deferred, min(skyLight.x, skyLight.y));
}
