import { defineStruct } from "@welkin/plugin";

export const reprojectionStruct = defineStruct("Reprojection", {
  /** How far the eye moved through the air since the last frame. */
  motion: "vec3f",
  /** The fraction of the limited residual that the texels between four fresh rays take. */
  minmodGain: "f32",
  /** The fraction of a texel over which its successive rays spread. It antialiases far clouds in a still view. */
  subpixelJitter: "f32",
  /** Of the weather's clock, since the last frame. */
  seconds: "f32",
  /** The staleness of every texel under a fast sun, a fade or a dissolve, where the rays' grid would otherwise show. */
  leastStaleness: "f32",
});
