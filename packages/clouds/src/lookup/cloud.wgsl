// Reads the clouds along a ray. Their in-scatter already includes the air in front of them.

#import "./distant.wgsl"
#import "./glow.wgsl"
#import "./layout.wgsl"

// For an exponential that is cut off at an optical depth τ, the width over the deviation is about
// sqrt(12 + SLAB_WIDTH_GROWTH τ²), and the width over the mean 2 + SLAB_MEAN_LINEAR τ + SLAB_MEAN_QUADRATIC τ².
// `npm run fit -- exponential` checks them.
const SLAB_WIDTH_GROWTH = 0.7;
const SLAB_MEAN_LINEAR = 0.33;
const SLAB_MEAN_QUADRATIC = 0.06;

// All the cloud in a direction, as its in-scatter and its transmittance.
fn panoramaAlong(direction: vec3f) -> vec4f {
  let image = welkin.clouds.panorama;
  return select(vec4f(0.0, 0.0, 0.0, 1.0), readTable(image, panoramaCoordinates(direction)), isUsed(image));
}

// The same by a cubic B-spline, as a reflection magnifies the panorama and would show its texels. Four bilinear reads
// make it, after Sigg and Hadwiger 2005.
fn smoothPanoramaAlong(direction: vec3f) -> vec4f {
  let image = welkin.clouds.panorama;
  if (!isUsed(image)) {
    return vec4f(0.0, 0.0, 0.0, 1.0);
  }
  let last = image.zw - 1.0;
  let texel = panoramaCoordinates(direction) * last;
  let t = fract(texel);
  let s = 1.0 - t;
  let upperWeight = (1.0 + t * (3.0 + t * (3.0 - 2.0 * t))) / 6.0;
  let lower = floor(texel) - s * s * s / (6.0 * (1.0 - upperWeight));
  let upper = floor(texel) + 1.0 + t * t * t / (6.0 * upperWeight);
  let x = fract(vec2f(lower.x, upper.x) / last.x);
  let y = saturate2(vec2f(lower.y, upper.y) / last.y);
  return mix(
    mix(readTable(image, vec2f(x.x, y.x)), readTable(image, vec2f(x.y, y.x)), upperWeight.x),
    mix(readTable(image, vec2f(x.x, y.y)), readTable(image, vec2f(x.y, y.y)), upperWeight.x),
    upperWeight.y,
  );
}

// Rays are averaged over a texel's square, which leaves a sunlit rim jagged. Four reads this many texels off widen that
// to about a Gaussian of 0.6 texels, as the low-pass filter on a camera's sensor does.
const PIXEL_FILTER_TEXELS = 0.3;

fn filteredCloudImage(uv: vec2f) -> vec4f {
  let image = welkin.clouds.image;
  let falling = PIXEL_FILTER_TEXELS / image.zw;
  let rising = vec2f(falling.x, -falling.y);
  return 0.25 * (readViewImage(image, uv - falling) + readViewImage(image, uv + falling) + readViewImage(image, uv - rising) + readViewImage(image, uv + rising));
}

// The ground just under the horizon reads the image beyond its raised rays, whose far cloud would draw a line on it.
fn cloudImageUv(ray: Ray) -> vec2f {
  let clear = welkin.horizon - 2.0 * RAISED_TEXELS * radiansPerRow(welkin.clouds.image.w);
  let isNear = welkin.eye.y < welkin.clouds.base && ray.direction.y < welkin.horizon && ray.direction.y > clear;
  if (isNear) {
    return rayTo(vec3f(ray.direction.x, clear, ray.direction.z)).uv;
  }
  return ray.uv;
}

// The fraction of a slice's opacity before a place in it. Its cloud is taken as one uniform slab, whose optical depth
// follows from the opacity, and whose ends follow from the moments.
fn fractionWithin(slice: vec4f, place: f32) -> f32 {
  let opacity = clamp(slice.y / max(1.0 - slice.x, 1e-3), 0.001, 0.995);
  let tau = -log(1.0 - opacity);
  let moments = slice.zw / max(slice.y, 1e-4);
  let deviation = sqrt(max(moments.y - moments.x * moments.x, 1e-3 * moments.y + 1e-6));
  let width = deviation * sqrt(12.0 + SLAB_WIDTH_GROWTH * tau * tau);
  let start = moments.x - width / (2.0 + tau * (SLAB_MEAN_LINEAR + SLAB_MEAN_QUADRATIC * tau));
  let ends = saturate2(vec2f(start, start + width));
  return (1.0 - pow(1.0 - opacity, saturate((place - ends.x) / max(ends.y - ends.x, 1e-4)))) / opacity;
}

// Most rays to a surface meet less cloud than this, which spares them the other reads.
const LEAST_SLICED_OPACITY = 5e-4;

// The part of the whole cloud that lies before the end of a ray. It keeps the whole cloud's color, so one that spans
// a ridge shows no seam. Precipitation has its own color, or the clouds behind a mountain would show through it.
fn slicedCloudBefore(ray: Ray, span: vec2f) -> vec4f {
  let place = sliceAt(span, ray.meters);
  let slice = readSlice(floor(place), ray.uv);
  if (slice.x + slice.y < LEAST_SLICED_OPACITY) {
    return vec4f(0.0);
  }
  let whole = readViewImage(welkin.clouds.image, ray.uv);
  let last = readSlice(DEPTH_SLICES - 1, ray.uv);
  var curtain = vec4f(0.0);
  if (welkin.clouds.lowest != welkin.clouds.base) {
    curtain = readSlice(CURTAIN_PANEL, ray.uv);
  }
  let opacity = slice.x + slice.y * fractionWithin(slice, fract(place));
  let ofCurtain = saturate(opacity / max(curtain.a, 1e-4));
  // Half floats leave the sums a little off the curtain's opacity, which must not count as cloud.
  let ofRest = saturate((opacity - curtain.a) / max(last.x + last.y - curtain.a, 1e-3 + 0.02 * curtain.a));
  return (ofCurtain - ofRest) * curtain + ofRest * vec4f(whole.rgb, 1.0 - whole.a);
}

// The same from the panorama, which knows no distances, so the layer counts as a uniform fog.
fn evenCloudBefore(ray: Ray, span: vec2f) -> vec4f {
  let whole = panoramaAlong(ray.direction);
  let opacities = 1.0 - exp(-welkin.clouds.extinction * (vec2f(ray.meters, span.y) - span.x));
  return vec4f(whole.rgb, 1.0 - whole.a) * saturate(opacities.x / max(opacities.y, 1e-6));
}

fn cloudBeforeSurface(ray: Ray) -> Transfer {
  let span = spanOver(select(welkin.clouds.base, welkin.clouds.lowest, usesCloudImage(ray)), ray.direction.y);
  // Its in-scatter and its opacity.
  var before = vec4f(0.0);
  if (welkin.clouds.onSurfaces * min(ray.meters, span.y) > span.x) {
    if (usesCloudImage(ray)) {
      before = slicedCloudBefore(ray, span);
    } else {
      before = evenCloudBefore(ray, span);
    }
  }
  let both = withDistant(vec4f(before.rgb, 1.0 - before.a), ray);
  return Transfer(vec3f(both.a), both.rgb);
}

fn cloudAlong(ray: Ray) -> Transfer {
  if (!ray.isSky) {
    return cloudBeforeSurface(ray);
  }
  var whole: vec4f;
  if (usesCloudImage(ray)) {
    whole = filteredCloudImage(cloudImageUv(ray));
  } else {
    whole = smoothPanoramaAlong(ray.direction);
  }
  whole = withDistant(whole, ray);
  return Transfer(vec3f(whole.a), whole.rgb + glowIn(whole, ray));
}
