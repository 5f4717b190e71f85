// Reads the clouds along a line of sight. Their in-scatter already includes the air in front of them.

#import "./cloudLayout.wgsl"
#import "./records.wgsl"
#import "./transfer.wgsl"

fn usesCloudImage(sight: Sight) -> bool {
  return sight.isRecorded && cloudsPublish(welkin.cloudImage);
}

fn metersToCloud(mu: f32) -> f32 {
  return spanBetween(welkin.planetRadius, eyeAltitude(), mu, welkin.cloudBase, welkin.cloudTop).x;
}

// All the cloud at a place on the screen, where the view has a cloud image or no cloud at all.
fn recordedCloud(uv: vec2f) -> Transfer {
  var cloud = vec4f(0.0, 0.0, 0.0, 1.0);
  if (cloudsPublish(welkin.cloudImage)) {
    cloud = readRecord(welkin.cloudImage, uv);
  }
  return Transfer(vec3f(cloud.a), cloud.rgb);
}

// All the cloud in a direction.
fn wholeCloudAlong(sight: Sight) -> Transfer {
  var cloud = vec4f(0.0, 0.0, 0.0, 1.0);
  if (usesCloudImage(sight)) {
    cloud = readRecord(welkin.cloudImage, sight.uv);
  } else if (cloudsPublish(welkin.cloudPanorama)) {
    cloud = readTable(welkin.cloudPanorama, panoramaCoordinates(sight.direction));
  }
  return Transfer(vec3f(cloud.a), cloud.rgb);
}

// The share of a stretch's opacity before a place in it. Its cloud is taken as one even slab, whose optical depth
// follows from the opacity, and whose ends follow from the moments.
fn shareWithin(stretch: vec4f, place: f32) -> f32 {
  let depth = -log(clamp(1.0 - stretch.y / max(1.0 - stretch.x, 1e-3), 0.005, 0.999));
  let moments = stretch.zw / max(stretch.y, 1e-4);
  let deviation = sqrt(max(moments.y - moments.x * moments.x, 1e-3 * moments.y + 1e-6));
  // Fits to the deviation and the mean of an exponential that is cut off at that depth.
  let size = deviation * sqrt(12.0 + 0.7 * depth * depth);
  let start = moments.x - size / (2.0 + depth * (0.33 + 0.06 * depth));
  let ends = saturate2(vec2f(start, start + size));
  return (1.0 - exp(-depth * saturate((place - ends.x) / max(ends.y - ends.x, 1e-4)))) / (1.0 - exp(-depth));
}

// The part of the whole cloud that lies before the end of a sight. It keeps the whole cloud's color, so one that spans
// a ridge shows no seam. Precipitation has its own color, or the clouds behind a mountain would show through it.
fn recordedCloudBefore(sight: Sight, span: vec2f, whole: Transfer) -> Transfer {
  let stop = cloudStopAt(span, sight.meters);
  let stretch = readRecord(cloudStopPanel(i32(stop)), sight.uv);
  let last = readRecord(cloudStopPanel(CLOUD_STOPS - 1), sight.uv);
  let curtain = readRecord(cloudStopPanel(CURTAIN_PANEL), sight.uv);
  let opacity = stretch.x + stretch.y * shareWithin(stretch, fract(stop));
  let ofCurtain = saturate(opacity / max(curtain.a, 1e-4));
  // Half floats leave the sums a little off the curtain's opacity, which must not count as cloud.
  let ofRest = saturate((opacity - curtain.a) / max(last.x + last.y - curtain.a, 1e-3 + 0.02 * curtain.a));
  let before = ofCurtain * curtain + ofRest * (vec4f(whole.inScatter, 1.0 - whole.transmittance.g) - curtain);
  return Transfer(vec3f(1.0 - before.a), before.rgb);
}

// The cloud between the eye and a surface.
fn cloudAlong(sight: Sight) -> Transfer {
  let lowest = select(welkin.cloudBase, welkin.cloudFloor, usesCloudImage(sight));
  let highest = max(welkin.eye.y, welkin.eye.y + sight.direction.y * sight.meters);
  if (welkin.cloudsOnSurfaces == 0.0 || highest + sight.meters * sight.meters / welkin.planetRadius < lowest) {
    return CLEAR;
  }
  let span = cloudSpan(sight.direction.y);
  if (min(sight.meters, span.y) <= span.x) {
    return CLEAR;
  }
  let whole = wholeCloudAlong(sight);
  if (usesCloudImage(sight)) {
    return recordedCloudBefore(sight, span, whole);
  }
  // The panorama knows no distances, so the layer counts as an even fog.
  let opacities = 1.0 - exp(-welkin.cloudExtinction * (vec2f(sight.meters, span.y) - metersToCloud(sight.direction.y)));
  let share = saturate(opacities.x / max(opacities.y, 1e-6));
  return Transfer(mix(vec3f(1.0), whole.transmittance, share), whole.inScatter * share);
}
