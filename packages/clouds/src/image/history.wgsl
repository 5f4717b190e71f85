// Finds what the last frame's cloud image held for a ray.

#import { recordsShader } from "@welkin/core"
#import { reprojectionStruct } from "./reprojection.ts"

var<uniform> reprojection: Reprojection;

// Where the cloud at this nearness, one over its distance, lay on the last frame's screen.
fn cloudPreviousUv(direction: vec3f, nearness: f32) -> vec2f {
  let screen = welkin.previousScreenFromSky * (direction + reprojection.motion * nearness);
  return select(vec2f(-1.0), uvFromScreen(screen.xy / screen.z), screen.z > 0.0);
}

// A Catmull-Rom read in nine bilinear taps. Bilinear alone would blur the image a little more each frame.
fn readHistory(uv: vec2f) -> vec4f {
  let position = uv * welkin.cloudImage.zw;
  let center = floor(position - 0.5) + 0.5;
  let f = position - center;
  let w0 = f * (-0.5 + f * (1.0 - 0.5 * f));
  let w2 = f * (0.5 + f * (2.0 - 1.5 * f));
  let w3 = f * f * (0.5 * f - 0.5);
  let middle = 1.0 - w0 - w3;
  let weights = array(w0, middle, w3);
  let taps = array(center - 1.0, center + w2 / middle, center + 2.0);
  var sum = vec4f(0.0);
  for (var y = 0; y < 3; y++) {
    for (var x = 0; x < 3; x++) {
      sum += weights[x].x * weights[y].y * readRecordTexel(welkin.cloudImage, vec2f(taps[x].x, taps[y].y));
    }
  }
  return sum;
}

// Keeps an estimate physical. The order of the arguments also turns a NaN into the bound.
fn asCloud(color: vec4f) -> vec4f {
  return clamp(color, vec4f(0.0), vec4f(60000.0, 60000.0, 60000.0, 1.0));
}
