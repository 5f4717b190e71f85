// Reads the clouds along a ray. Their in-scatter already includes the air in front of them.

#import "./glow.wgsl"
#import "./layout.wgsl"

// For an exponential that is cut off at an optical depth τ, the width over the deviation is about
// sqrt(12 + SLAB_WIDTH_GROWTH τ²), and the width over the mean 2 + SLAB_MEAN_LINEAR τ + SLAB_MEAN_QUADRATIC τ².
// `npm run fit -- exponential` checks them.
const SLAB_WIDTH_GROWTH = 0.7;
const SLAB_MEAN_LINEAR = 0.33;
const SLAB_MEAN_QUADRATIC = 0.06;

// All the cloud in a direction.
fn wholeCloudAlong(ray: Ray) -> Transfer {
  var cloud = vec4f(0.0, 0.0, 0.0, 1.0);
  if (usesCloudImage(ray)) {
    cloud = readViewImage(welkin.clouds.image, ray.uv);
  } else if (isUsed(welkin.clouds.panorama)) {
    cloud = readTable(welkin.clouds.panorama, panoramaCoordinates(ray.direction));
  }
  return Transfer(vec3f(cloud.a), cloud.rgb);
}

// The fraction of a slice's opacity before a place in it. Its cloud is taken as one uniform slab, whose optical depth
// follows from the opacity, and whose ends follow from the moments.
fn fractionWithin(slice: vec4f, place: f32) -> f32 {
  let tau = -log(clamp(1.0 - slice.y / max(1.0 - slice.x, 1e-3), 0.005, 0.999));
  let moments = slice.zw / max(slice.y, 1e-4);
  let deviation = sqrt(max(moments.y - moments.x * moments.x, 1e-3 * moments.y + 1e-6));
  let width = deviation * sqrt(12.0 + SLAB_WIDTH_GROWTH * tau * tau);
  let start = moments.x - width / (2.0 + tau * (SLAB_MEAN_LINEAR + SLAB_MEAN_QUADRATIC * tau));
  let ends = saturate2(vec2f(start, start + width));
  return (1.0 - exp(-tau * saturate((place - ends.x) / max(ends.y - ends.x, 1e-4)))) / (1.0 - exp(-tau));
}

// The part of the whole cloud that lies before the end of a ray. It keeps the whole cloud's color, so one that spans
// a ridge shows no seam. Precipitation has its own color, or the clouds behind a mountain would show through it.
fn slicedCloudBefore(ray: Ray, span: vec2f, whole: Transfer) -> Transfer {
  let place = sliceAt(span, ray.meters);
  let slice = readViewImage(slicePanel(i32(place)), ray.uv);
  let last = readViewImage(slicePanel(DEPTH_SLICES - 1), ray.uv);
  let curtain = readViewImage(slicePanel(CURTAIN_PANEL), ray.uv);
  let opacity = slice.x + slice.y * fractionWithin(slice, fract(place));
  let ofCurtain = saturate(opacity / max(curtain.a, 1e-4));
  // Half floats leave the sums a little off the curtain's opacity, which must not count as cloud.
  let ofRest = saturate((opacity - curtain.a) / max(last.x + last.y - curtain.a, 1e-3 + 0.02 * curtain.a));
  let before = ofCurtain * curtain + ofRest * (vec4f(whole.inScatter, 1.0 - whole.transmittance.g) - curtain);
  return Transfer(vec3f(1.0 - before.a), before.rgb);
}

fn cloudBeforeSurface(ray: Ray) -> Transfer {
  let lowest = select(welkin.clouds.base, welkin.clouds.lowest, usesCloudImage(ray));
  let highest = max(welkin.eye.y, welkin.eye.y + ray.direction.y * ray.meters);
  if (welkin.clouds.onSurfaces == 0.0 || highest + ray.meters * ray.meters / welkin.planetRadius < lowest) {
    return CLEAR;
  }
  let span = spanOver(lowest, ray.direction.y);
  if (min(ray.meters, span.y) <= span.x) {
    return CLEAR;
  }
  let whole = wholeCloudAlong(ray);
  if (usesCloudImage(ray)) {
    return slicedCloudBefore(ray, span, whole);
  }
  // The panorama knows no distances, so the layer counts as a uniform fog.
  let opacities = 1.0 - exp(-welkin.clouds.extinction * (vec2f(ray.meters, span.y) - span.x));
  let fraction = saturate(opacities.x / max(opacities.y, 1e-6));
  return Transfer(mix(vec3f(1.0), whole.transmittance, fraction), whole.inScatter * fraction);
}

fn cloudAlong(ray: Ray) -> Transfer {
  if (!ray.isSky) {
    return cloudBeforeSurface(ray);
  }
  let cloud = wholeCloudAlong(ray);
  return Transfer(cloud.transmittance, cloud.inScatter + glowIn(cloud, ray));
}
