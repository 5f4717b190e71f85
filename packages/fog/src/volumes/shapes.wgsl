// The shapes that fill the cube from -0.5 to 0.5.

#import { SHAPE_CODES } from "./volumeStruct.ts"

// Where a ray enters and leaves a shape. It misses if x >= y.
fn shapeSpan(shape: f32, origin: vec3f, direction: vec3f) -> vec2f {
  let inBox = boxSpan(origin, direction);
  if (shape == SHAPE_BOX) {
    return inBox;
  }
  // A cylinder is a sphere that leaves out y, cut off by the box.
  let axes = vec3f(1.0, f32(shape == SHAPE_SPHERE), 1.0);
  let speedSquared = max(dot(direction * axes, direction), 1e-30);
  let middle = -dot(origin * axes, direction) / speedSquared;
  let closest = (origin + middle * direction) * axes;
  let half = sqrt(max(0.25 - dot(closest, closest), 0.0) / speedSquared);
  return vec2f(max(inBox.x, middle - half), min(inBox.y, middle + half));
}

// From 0 on a shape's surface to 1 at `edgeFade` of the way to its middle.
fn shapeFade(shape: f32, local: vec3f, edgeFade: f32) -> f32 {
  var outward = abs(local);
  if (shape == SHAPE_SPHERE) {
    outward = vec3f(length(local), 0.0, 0.0);
  } else if (shape != SHAPE_BOX) {
    outward = vec3f(length(local.xz), outward.y, 0.0);
  }
  let fades = smoothstep(vec3f(0.0), vec3f(1.0), (1.0 - 2.0 * outward) / edgeFade);
  return fades.x * fades.y * fades.z;
}
