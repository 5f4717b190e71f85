import { defineStruct } from "@welkin/plugin";

export const reprojectionStruct = defineStruct("Reprojection", {
  /** How far the eye moved through the air since the last frame. */
  motion: "vec3f",
  /** The fraction of the limited residual that the texels between four fresh rays take. */
  minmodGain: "f32",
  /** The fraction of a texel over which its successive rays spread. It antialiases far clouds in a still view. */
  subpixelJitter: "f32",
  /**
   * The weight of the upsampled fresh rays wherever the image changes. It blurs, but under a fast sun or fade the
   * history would lag behind the rays, and their grid would show.
   */
  antiLag: "f32",
});
