// Tests places and rays against the interiors. Each visits only the boxes that reach into its part of the view.

#import { SIZES } from "./sizes.ts"

// A wall's two faces may both lie on its interior's. A place this far within is indoors whichever way it faces.
const CORE_METERS = vec2f(0.05, 0.15);

fn maskOf(axis: u32, place: f32) -> vec4u {
  return vec4u(welkin.interiors.masks[axis * BINS + u32(clamp(place, 0.0, BINS - 1))]);
}

fn maskToward(ray: Ray) -> vec4u {
  return maskOf(0u, BINS * ray.uv.x) & maskOf(1u, BINS * ray.uv.y);
}

fn packed(mask: vec4u) -> vec2u {
  return mask.xz | (mask.yw << vec2u(MASK_BITS));
}

fn firstOf(bits: vec2u) -> mat4x4f {
  return welkin.interiors.boxes[select(firstTrailingBit(bits.x), 32u + firstTrailingBit(bits.y), bits.x == 0u)];
}

fn withoutFirst(bits: vec2u) -> vec2u {
  return bits & (bits - vec2u(1u, u32(bits.x == 0u)));
}

// In meters, and negative within.
fn signedDistance(local: vec3f, halfSize: vec3f) -> f32 {
  let beyond = abs(local) - halfSize;
  return max(beyond.x, max(beyond.y, beyond.z));
}

// A surface belongs to the space that it faces, so it is tested a step along its normal.
fn interiorsAt(offset: vec3f, normal: vec3f) -> Indoors {
  var found = OUTDOORS;
  if (welkin.interiors.count == 0.0) {
    return found;
  }
  let step = normal * select(EDGE_METERS, -EDGE_METERS, dot(normal, rayTo(offset).direction) > 0.0);
  let mask = maskToward(rayTo(offset)) & maskOf(2u, BINS_PER_DOUBLING * log2(1.0 + length(offset)));
  for (var bits = packed(mask); any(bits != vec2u(0u)); bits = withoutFirst(bits)) {
    let box = firstOf(bits);
    let own = signedDistance((vec4f(offset, 1.0) * box).xyz, box[3].xyz);
    let faced = max(signedDistance((vec4f(offset + step, 1.0) * box).xyz, box[3].xyz), own);
    let fraction = max(linearStep(CORE_METERS.x, CORE_METERS.y, -own), linearStep(EDGE_METERS, 0.0, faced));
    found = Indoors(max(found.fraction, fraction), min(found.skyLight, mix(1.0, box[3].w, fraction)));
  }
  return found;
}

// Boxes may overlap, so their spans count for no more than the stretch from the first to the last of them.
fn interiorsAlong(ray: Ray) -> Indoors {
  // It is called from deep within other branches, where a divergent one more would spill from the scalar registers.
  if (welkin.interiors.count * (1.0 - welkin.orthographic) == 0.0) {
    return OUTDOORS;
  }
  var hull = vec2f(ray.meters, 0.0);
  // Meters, and the same weighted by the sky light that is missing.
  var sums = vec2f(0.0);
  for (var bits = u32(isInView(ray)) * packed(maskToward(ray)); any(bits != vec2u(0u)); bits = withoutFirst(bits)) {
    let box = firstOf(bits);
    let size = 2.0 * box[3].xyz;
    let origin = vec3f(box[0].w, box[1].w, box[2].w);
    let span = clamp(boxSpan(origin / size, (vec4f(ray.direction, 0.0) * box).xyz / size), vec2f(0.0), vec2f(ray.meters));
    hull = select(hull, vec2f(min(hull.x, span.x), max(hull.y, span.y)), span.x < span.y);
    sums += max(span.y - span.x, 0.0) * vec2f(1.0, 1.0 - box[3].w);
  }
  let fractions = sums * saturate((hull.y - hull.x) / max(sums.x, 1e-6)) / max(ray.meters, 1e-6);
  return Indoors(fractions.x, 1.0 - fractions.y);
}
