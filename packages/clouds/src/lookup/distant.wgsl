// Reads the distant clouds, which only a globe has.

#import "./layout.wgsl"

// How far they have taken over from the marched ones, along a ray with this `mu`. `handover` is as in `Handover`.
fn distantWeight(handover: vec3f, mu: f32) -> f32 {
  return handover.z * smoothstep(handover.x, handover.y, spanOver(welkin.clouds.base, mu).x);
}

fn distantPanel(index: f32) -> vec4f {
  return panelOf(welkin.clouds.distant, vec2f(2.0, 1.0), vec2f(index, 0.0));
}

// Lays them over what was marched. Both are an in-scatter and a transmittance.
fn withDistant(marched: vec4f, ray: Ray) -> vec4f {
  if (!IS_GLOBE || welkin.clouds.handover.z + welkin.clouds.panoramaHandover.z == 0.0) {
    return marched;
  }
  var whole: vec4f;
  var handover = welkin.clouds.handover;
  if (ray.hasPixel) {
    whole = readViewImage(distantPanel(0.0), ray.uv);
  } else {
    whole = readTable(welkin.clouds.distantPanorama, panoramaCoordinates(ray.direction));
    handover = welkin.clouds.panoramaHandover;
  }
  let span = spanOver(welkin.clouds.base, ray.direction.y);
  let before = select(welkin.clouds.onSurfaces * saturate((ray.meters - span.x) / max(span.y - span.x, 1.0)), 1.0, ray.isSky);
  return mix(marched, mix(vec4f(0.0, 0.0, 0.0, 1.0), whole, before), distantWeight(handover, ray.direction.y));
}

// Lays their shade over the shadow map's light. `isBeyond` is how far the place lies outside that map.
fn withDistantShade(light: vec4f, place: Place, isBeyond: f32) -> vec4f {
  if (!IS_GLOBE || welkin.clouds.handover.z == 0.0) {
    return light;
  }
  let ray = rayTo(place.offset);
  let weight = max(distantWeight(welkin.clouds.handover, ray.direction.y), isBeyond * welkin.clouds.handover.z);
  let shade = f32(ray.hasPixel) * readViewImage(distantPanel(1.0), ray.uv).x;
  // With no ceiling to do so, the key light stands for what comes down diffusely too.
  let withDiffuse = vec4f(mix(light.x, 1.0, welkin.clouds.handover.z * welkin.clouds.diffusion), light.yzw);
  return mix(withDiffuse, 1.0 - shade * vec4f(1.0, 0.75, 0.5, 0.25), weight);
}
