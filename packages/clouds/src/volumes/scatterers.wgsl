// Finds where a ray scatters in the voxel clouds.

#import "../trace/found.wgsl"
#import "./volumes.wgsl"

struct VolumeStep {
  far: f32,
  extinction: f32,
}

// A step of the eye's ray, and the volumes' extinction along it. It ends at a cube's face, strides through what is surely
// empty, and is otherwise `fineness` of the cube. Past the last cube it ends FAR_AWAY.
fn stepThroughVolumes(direction: vec3f, near: f32, fineness: f32, dither: f32) -> VolumeStep {
  var end = FAR_AWAY;
  var isEmpty = true;
  for (var i = 0; i < i32(cloudscape.volumeCount); i++) {
    let ray = volumeRay(volumes[i], vec3f(0.0), direction);
    if (ray.span.y <= max(near, ray.span.x)) {
      continue;
    }
    if (near < ray.span.x) {
      end = min(end, ray.span.x);
      continue;
    }
    let clearance = readVolume(volumes[i], ray.origin + ray.direction * near).y;
    let finest = fineness / length(ray.direction);
    end = min(end, min(near + max(clearance, finest * mix(0.7, 1.3, dither)), ray.span.y));
    isEmpty = isEmpty && clearance > 1.3 * finest;
  }
  if (isEmpty) {
    return VolumeStep(end, 0.0);
  }
  return VolumeStep(end, volumesExtinctionAt(direction * 0.5 * (near + end)));
}

fn findScatterersInVolumes(direction: vec3f, steps: f32, jitter: vec2f) -> Scatterers {
  let marker = markerOf(direction, jitter.y);
  let end = metersToGround(direction.y);
  var found = Scatterers();
  var near = 0.0;
  var dither = jitter.x;
  for (var spent = 0.0; spent < STEP_BUDGET && near < end && isOpen(found); spent += 1.0 / steps) {
    let next = stepThroughVolumes(direction, near, finenessAt(spent, steps), dither);
    let far = min(next.far, end);
    if (next.extinction * (far - near) > 1e-6) {
      found = scatterIn(found, marker, near, far, next.extinction * (far - near));
    }
    near = far;
    dither = nextDither(dither);
  }
  return found;
}
