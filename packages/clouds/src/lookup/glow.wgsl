// The glow of a flash in the cloud along a sky ray. It is added as the sky is drawn, so that no history holds it.

#import "./layout.wgsl"

// Tuned by eye: how far into the layer the glow lies where the distances are not known, the most that a bright fold
// counts for, and the weight of the folds against an even glow.
const GLOW_INSET_METERS = 200.0;
const BRIGHTEST_FOLD = 1.6;
const FOLD_WEIGHT = 0.8;

// The depth slices say at what distances the cloud lies, so a nearer one stays a silhouette.
fn glowIn(cloud: vec4f, ray: Ray) -> vec3f {
  let opacity = 1.0 - cloud.a;
  if (flash(vec3f(0.0)).light.g <= 0.0 || opacity <= 0.0) {
    return vec3f(0.0);
  }
  let span = slicedSpan(ray.direction.y);
  var sums = 1e-4 * vec4f(flash(ray.direction * (spanOver(welkin.clouds.base, ray.direction.y).x + GLOW_INSET_METERS)).glow, 1.0);
  for (var index = 0; index < DEPTH_SLICES && usesCloudImage(ray); index++) {
    let slice = readSlice(f32(index), ray.uv);
    let meters = sliceMeters(span, f32(index) + slice.z / max(slice.y, 1e-4));
    sums += slice.y * vec4f(flash(ray.direction * meters).glow, 1.0);
  }
  // Where daylight gets through a cloud, so does the flash. That gives the glow the cloud's own folds.
  let daylight = daylightAt(atAltitude(placeAt(vec3f(0.0)), welkin.clouds.base));
  let folds = min(luminance(cloud.rgb) / max(luminance(daylight.above), 1e-6), BRIGHTEST_FOLD * opacity);
  return mix(opacity, folds * folds, FOLD_WEIGHT) * sums.rgb / sums.a;
}
