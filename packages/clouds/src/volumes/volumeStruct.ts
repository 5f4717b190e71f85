import { defineConstants, defineStruct } from "@welkin/plugin";
import { FORM_TERMS_MEMBERS, MOST_VOXEL_CLOUDS } from "@welkin/weather";

/** Eight of the largest grids, stacked, fill the deepest texture that every device has. */
export const VOLUME_LIMITS = defineConstants({ MOST_VOLUMES: MOST_VOXEL_CLOUDS });

export const volumeStruct = defineStruct("CloudVolume", {
  /** From meters east, above sea level and north, to the cube from -0.5 to 0.5. */
  localFromWorld: "mat4x4f",
  /** In voxels. */
  size: "vec3f",
  /** Where its grid starts in the stack. */
  firstSlice: "f32",
  /** Where the stored density is 1. */
  extinction: "f32",
  erosion: "f32",
  /** A voxel's shortest side. */
  voxelMeters: "f32",
  /** For a form: its layer's, and its own terms. A grid of densities has a `room` of 0. */
  towering: "f32",
  ...FORM_TERMS_MEMBERS,
});
