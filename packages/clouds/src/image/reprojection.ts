import { defineStruct } from "@welkin/plugin";

export const reprojectionStruct = defineStruct("Reprojection", {
  /** How far the eye moved through the air since the last frame. */
  motion: "vec3f",
  /** The share of a fresh ray's correction that its neighbors take, where the rays around them agree. */
  spread: "f32",
  /** How much of a texel its rays wander over from visit to visit, which smooths far clouds in a still view. */
  wander: "f32",
  /** The rays' share wherever the image changes. It blurs, but a fast sun or fade would otherwise draw their grid. */
  haste: "f32",
});
