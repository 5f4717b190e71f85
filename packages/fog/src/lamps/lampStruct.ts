import { defineConstants, defineStruct } from "@welkin/plugin";

/** Lamps past the nearest this many are left out of a view's fog. */
export const LAMP_LIMITS = defineConstants({ LAMP_SLOTS: 1024 });

/** Babylon's kinds of falloff. Its default is the physical one, which in fog also ends at the light's range. */
export const FALLOFF = defineConstants({ FALLOFF_PHYSICAL: 0, FALLOFF_GLTF: 1, FALLOFF_STANDARD: 2 });

export const lampStruct = defineStruct("Lamp", {
  /** From the eye. */
  position: "vec3f",
  range: "f32",
  /** Irradiance at one meter, in the scene's light units. */
  intensity: "vec3f",
  falloff: "f32",
  axis: "vec3f",
  /** From the axis to the cone's edge. It is pi for a point light. */
  halfAngle: "f32",
  /** The exponent of the standard cone, or the cosine at which glTF's starts to fade. */
  coneShape: "f32",
  /** Its layer among the shadows, or -1. */
  shadow: "f32",
});

export const lampShadowStruct = defineStruct("LampShadow", {
  /** From meters around the lamp to each face's clip space. */
  clipFromLamp: "array<mat4x4f,6>",
  axis: "vec3f",
  halfAngle: "f32",
  faces: "f32",
  layer: "f32",
  /** The shadow map's z where nothing was drawn. */
  clearZ: "f32",
});
