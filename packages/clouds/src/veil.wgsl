// What a ray has met so far.

#import { cloudLayoutShader } from "@welkin/core"

// All of one kind of cloud along a ray, as if it were a sheet at its mean distance.
struct Veil {
  meters: f32,
  opacity: f32,
  radiance: vec3f,
}

// For each stretch of `cloudStopAt`: the opacity that it adds, and the two moments of where.
var<private> stopSums: array<vec3f, CLOUD_STOPS>;

fn recordStop(stop: f32, opacity: f32) {
  let within = fract(stop);
  stopSums[i32(stop)] += opacity * vec3f(1.0, within, within * within);
}
