// The voxel clouds' extinction, and the optical depth through them.

#import "./cube.wgsl"
#import "./forms.wgsl"

// The extinction at a point inside the cube, and the meters around it that are surely empty.
fn readVolume(volume: CloudVolume, local: vec3f) -> vec2f {
  let read = erodedVoxel(gridOf(volume), local, volume.erosion);
  return vec2f(volume.extinction * read.x, max(255.0 * read.y - 2.0, 0.0) * volume.voxelMeters);
}

// Of those that are grids of densities.
fn volumesExtinctionAt(offset: vec3f) -> f32 {
  if (!HAS_VOLUMES) {
    return 0.0;
  }
  var extinction = 0.0;
  for (var i = 0; i < i32(cloudscape.volumeCount); i++) {
    let local = (volumes[i].localFromWorld * vec4f(welkin.eye + offset, 1.0)).xyz;
    if (all(abs(local) < vec3f(0.5)) && !isForm(volumes[i])) {
      extinction += readVolume(volumes[i], local).x;
    }
  }
  return extinction;
}

// The optical depth from a point to where a ray leaves them all, with the samples closest together at the start.
fn volumesOpticalDepthAlong(offset: vec3f, direction: vec3f, samples: f32, jitter: f32) -> f32 {
  if (!HAS_VOLUMES) {
    return 0.0;
  }
  var opticalDepth = 0.0;
  for (var i = 0; i < i32(cloudscape.volumeCount); i++) {
    let ray = volumeRay(volumes[i], offset, direction);
    let size = ray.span.y - ray.span.x;
    if (isForm(volumes[i])) {
      opticalDepth += formOpticalDepth(i, ray, length(offset), samples);
      continue;
    }
    for (var j = 0.0; j < samples && size > 0.0; j += 1.0) {
      let along = ray.span.x + size * (j * j + jitter * (2.0 * j + 1.0)) / (samples * samples);
      opticalDepth += readVolume(volumes[i], ray.origin + ray.direction * along).x * size * (2.0 * j + 1.0) / (samples * samples);
    }
  }
  return opticalDepth;
}
