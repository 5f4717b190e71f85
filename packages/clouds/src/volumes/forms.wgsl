// The voxel clouds that are made from a form. Like a deck, each is a signed distance, so its surface is found between
// two samples. The numbers are tuned by eye.

#import { formShader } from "@welkin/weather"
#import "../trace/quarters.wgsl"
#import "./cube.wgsl"

// The layer whose billows it has, as in `FormFit`. The voxel clouds' deck keeps the clock.
fn formLayer(volume: CloudVolume) -> LayerTerms {
  var layer = LayerTerms();
  layer.drift = deckTerms[i32(cloudscape.deckCount)].drift;
  layer.scale = 1.0;
  layer.heaped = 1.0;
  layer.variation = 1.0;
  layer.towering = volume.towering;
  layer.erosion = volume.erosion;
  return layer;
}

// The shape at a distance along a ray, in meters. It reads the uniforms itself, or they would hold registers through a loop.
fn formAlong(index: i32, ray: VolumeRay, along: f32, detail: f32) -> Shape {
  let volume = volumes[index];
  let form = FormTerms(volume.sides, volume.scale, volume.up, volume.room, volume.peak, volume.reach, volume.billowing);
  let shape = formShape(formLayer(volume), gridOf(volume), form, ray.origin + ray.direction * along, detail);
  return Shape(shape.signedDistance / volume.scale, shape.rim / volume.scale, shape.bulge, shape.stride / volume.scale, shape.water, shape.grain);
}

// The levels of detail that show at a distance from the eye, whichever deck's turn it is.
fn formDetailAt(volume: CloudVolume, meters: f32) -> f32 {
  return detailAt(meters * volume.scale / terms().scale);
}

// In the field's lengths: the first step from a point in the cube, and how far every level of detail is read, and one.
const FIRST_FORM_STEP_METERS = 8.0;
const FORM_DETAIL_METERS = vec2f(50.0, 300.0);
// The steps' ends lie at a power of their count, which is no higher than this, or the last steps would be too long.
const STEEPEST_FORM_POWER = 3.0;

// Along a ray that meets its cube, from a point `meters` from the eye. The cube's face is clear, and takes no sample.
fn formOpticalDepth(index: i32, ray: VolumeRay, meters: f32, samples: f32) -> f32 {
  let volume = volumes[index];
  let size = ray.span.y - ray.span.x;
  let isWithin = ray.span.x <= 0.0;
  let power = clamp(f32(isWithin) * log2(size * volume.scale / FIRST_FORM_STEP_METERS) / log2(samples + 1.0), 1.0, STEEPEST_FORM_POWER);
  let detail = formDetailAt(volume, meters);
  let face = Shape(volume.room / volume.scale, CLEAR_RIM_METERS, 0.0, 0.0, 1.0, 0.0);
  var shape = face;
  var near = ray.span.x;
  var cloudMeters = 0.0;
  for (var i = f32(!isWithin); i <= samples && size > 0.0; i += 1.0) {
    let far = ray.span.x + size * pow(max(i, 1e-6) / (samples + 1.0), power);
    let isNear = vec2f(far * volume.scale) < FORM_DETAIL_METERS;
    let last = shape;
    shape = formAlong(index, ray, far, select(min(detail, f32(isNear.y)), detail, isNear.x));
    cloudMeters += meanDensity(last, shape) * (far - near);
    near = far;
  }
  return volume.extinction * (cloudMeters + meanDensity(shape, face) * (ray.span.y - near));
}

// Steps of a shadow's ray through one cube.
const FORM_SHADOW_STEPS = 24.0;

// Along a line between two offsets that lie at two altitudes: for each of four `bottoms`, the integral of the forms'
// extinction over the altitudes above it.
fn formsAbove(bottoms: vec4f, low: vec3f, high: vec3f, altitudes: vec2f, detail: f32) -> vec4f {
  var sums = vec4f(0.0);
  for (var i = 0; i < i32(cloudscape.volumeCount); i++) {
    let ray = volumeRay(volumes[i], low, (high - low) / (altitudes.y - altitudes.x));
    let rise = (ray.span.y - ray.span.x) / FORM_SHADOW_STEPS;
    var shape = NO_CLOUD;
    for (var j = 0.0; j <= FORM_SHADOW_STEPS && rise > 0.0 && isForm(volumes[i]); j += 1.0) {
      let along = ray.span.x + rise * j;
      let last = shape;
      shape = formAlong(i, ray, along, detail);
      sums += volumes[i].extinction * meanDensity(last, shape) * clamp(altitudes.x + along - bottoms, vec4f(0.0), vec4f(rise));
    }
  }
  return sums;
}
