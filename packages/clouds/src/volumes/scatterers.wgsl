// Finds where a ray scatters in the voxel clouds.

#import "../trace/found.wgsl"
#import "./volumes.wgsl"

struct VolumeStep {
  far: f32,
  extinction: f32,
}

// No longer than the cube's side.
fn stepLengthIn(ray: VolumeRay, meters: f32, scale: f32) -> f32 {
  return min(stepLengthAt(meters, scale), 1.0 / length(ray.direction));
}

// A step of the eye's ray, and the grids' extinction along it. It ends at a cube's face, strides through what is surely
// empty, and is otherwise `fineness` of its length. It goes no further than `limit`.
fn stepThroughGrids(direction: vec3f, near: f32, limit: f32, fineness: f32, dither: f32) -> VolumeStep {
  var end = limit;
  var isEmpty = true;
  for (var i = 0; i < i32(cloudscape.volumeCount); i++) {
    let ray = volumeRay(volumes[i], vec3f(0.0), direction);
    if (ray.span.y <= max(near, ray.span.x) || isForm(volumes[i])) {
      continue;
    }
    if (near < ray.span.x) {
      end = min(end, ray.span.x);
      continue;
    }
    let clearance = readVolume(volumes[i], ray.origin + ray.direction * near).y;
    let finest = fineness * stepLengthIn(ray, near, 1.0);
    end = min(end, min(near + max(clearance, finest * mix(0.7, 1.3, dither)), ray.span.y));
    isEmpty = isEmpty && clearance > 1.3 * finest;
  }
  if (isEmpty) {
    return VolumeStep(end, 0.0);
  }
  return VolumeStep(end, volumesExtinctionAt(direction * 0.5 * (near + end)));
}

// The forms at a point of the eye's ray.
struct FormsSample {
  meters: f32,
  // That of the densest, and the extinction that its density stands for, with those of any that overlap it.
  shape: Shape,
  extinction: f32,
  // How far along the ray the next sample may be.
  next: f32,
}

fn sampleForms(direction: vec3f, meters: f32, fineness: f32, dither: f32) -> FormsSample {
  var forms = FormsSample(meters, NO_CLOUD, 0.0, FAR_AWAY);
  var extinction = 0.0;
  for (var i = 0; i < i32(cloudscape.volumeCount); i++) {
    let ray = volumeRay(volumes[i], vec3f(0.0), direction);
    if (ray.span.y <= max(meters, ray.span.x) || !isForm(volumes[i])) {
      continue;
    }
    if (meters < ray.span.x) {
      forms.next = min(forms.next, ray.span.x);
      continue;
    }
    let shape = formAlong(i, ray, meters, formDetailAt(volumes[i], meters));
    let finest = stepLengthIn(ray, meters, volumes[i].scale);
    forms.next = min(forms.next, meters + max(shape.stride, fineness * finest) * mix(0.7, 1.3, dither));
    extinction += volumes[i].extinction * densityOf(shape);
    if (forms.extinction == 0.0 || shape.signedDistance * forms.shape.rim < forms.shape.signedDistance * shape.rim) {
      forms.shape = shape;
      forms.extinction = volumes[i].extinction;
    }
  }
  forms.extinction = max(forms.extinction, extinction / max(densityOf(forms.shape), 1e-6));
  return forms;
}

fn scatterInForms(found: Scatterers, marker: Marker, near: FormsSample, far: FormsSample) -> Scatterers {
  let ends = vec2f(near.shape.signedDistance, far.shape.signedDistance);
  let extinction = select(near.extinction, far.extinction, ends.y < ends.x);
  let opticalDepth = extinction * (far.meters - near.meters) * meanDensity(near.shape, far.shape);
  if (opticalDepth <= 1e-6) {
    return found;
  }
  let start = select(near.meters, mix(near.meters, far.meters, ends.x / (ends.x - ends.y)), ends.x > 0.0 && ends.y < 0.0);
  return scatterIn(found, marker, start, far.meters, opticalDepth);
}

fn findScatterersInVolumes(direction: vec3f, steps: f32, jitter: vec2f) -> Scatterers {
  let marker = markerOf(direction, jitter.y);
  let end = metersToGround(direction.y);
  var found = Scatterers();
  var near = 0.0;
  var dither = jitter.x;
  var forms = FormsSample(0.0, NO_CLOUD, 0.0, 0.0);
  for (var spent = 0.0; spent < STEP_BUDGET && near < end && isOpen(found); spent += 1.0 / steps) {
    let last = forms;
    forms = sampleForms(direction, near, finenessAt(spent, steps), dither);
    found = scatterInForms(found, marker, last, forms);
    let next = stepThroughGrids(direction, near, forms.next, finenessAt(spent, steps), dither);
    let far = min(next.far, end);
    if (next.extinction * (far - near) > 1e-6) {
      found = scatterIn(found, marker, near, far, next.extinction * (far - near));
    }
    near = far;
    dither = nextDither(dither);
  }
  return found;
}
