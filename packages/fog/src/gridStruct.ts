import { defineStruct } from "@welkin/plugin";

/** What the froxel passes read, as `grid`. */
export const gridStruct = defineStruct("FroxelGrid", {
  /** Columns, rows, and the slices that there is room for. */
  size: "vec3f",
  /** How far the air has moved east and north, wrapped. */
  drift: "vec2f",
  volumeCount: "f32",
  lampCount: "f32",
  /** Samples of the key light's shadows in each froxel, and their weight against the history. */
  samples: "f32",
  weight: "f32",
  /** This frame's place in the jitter's sequence. */
  jitterIndex: "f32",
  hasGlow: "f32",
});
