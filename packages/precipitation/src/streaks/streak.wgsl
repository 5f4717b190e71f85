// A short line of light in the world, which drops and bolts are both made of.

#import { surfaceShader } from "@welkin/core"

struct WelkinStreak {
  // Its ends, as offsets from the eye.
  head: vec3f,
  tail: vec3f,
  // Across it.
  meters: f32,
  // In the scene's light units.
  color: vec3f,
  opacity: f32,
}

const NO_STREAK = WelkinStreak(vec3f(0.0), vec3f(0.0), 0.0, vec3f(0.0), 0.0);

fn welkinWorldPosition(offset: vec3f) -> vec3f {
  return welkin.eyeInWorld + offset / welkin.skyFromWorldScale;
}
