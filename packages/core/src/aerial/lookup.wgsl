// Reads the aerial volume.

#import "../shaders/layers.wgsl"
#import "./layout.wgsl"

fn readAerial(grid: i32, uv: vec2f, slice: f32) -> vec4f {
  let z = (f32(grid * AERIAL_SLICES) + 0.5 + slice) / (AERIAL_SLICES * AERIAL_GRIDS);
  return textureSampleLevel(welkinAerial, linearSampler, vec3f(uv, z), 0.0);
}

// The same as `mediaAlong`, for a surface in the view that is being drawn.
fn bakedMediaAlong(ray: Ray) -> Transfer {
  if (!welkinIsBaked) {
    return mediaAlong(ray);
  }
  let far = farMedium(ray);
  let outdoors = outdoorPart(ray);
  let guide = guideAlong(outdoors);
  let slice = min(aerialSlice(outdoors.meters, guide), AERIAL_SLICES - 1);
  let depth = readAerial(AERIAL_DEPTH, ray.uv, slice);
  let transmittance = exp(-guide * depth.rgb);
  var media = Transfer(transmittance, readAerial(AERIAL_SOURCE, ray.uv, slice).rgb * (1.0 - transmittance));

  var ofFront = ray.meters;
  if (any(max(far.inScatter, 1.0 - far.transmittance) > vec3f(0.0))) {
    // The far medium has the air before it, but not the near medium.
    let near = readAerial(AERIAL_BEFORE_FAR, ray.uv, slice);
    let through = exp(-guide * near.a);
    let before = near.rgb * (1.0 - through);
    media = Transfer(far.transmittance * media.transmittance, mix(before, media.inScatter, far.transmittance) + through * far.inScatter);
    ofFront = mix(min(1000.0 * depth.a, ray.meters), ray.meters, far.transmittance.g);
  }
  return inFrontOf(frontMedium(upTo(ray, ofFront)), media);
}
