import { defineConstants, defineStruct } from "@welkin/plugin";

export const GLOW_GRID = defineConstants({ GLOW_COLUMNS: 48, GLOW_ROWS: 28, GLOW_SLICES: 32 });

/** How to read one particle system's buffer. Offsets and the stride count floats. */
export const emitterStruct = defineStruct("Emitter", {
  skyFromParticles: "mat4x4f",
  /** The colors at four even steps of a particle's life, for a buffer that holds none. */
  ramp: "mat4x4f",
  count: "f32",
  stride: "f32",
  position: "f32",
  /** Three floats: the size, and the two scales. */
  size: "f32",
  /** -1 to use the ramp, with the age and the life. */
  color: "f32",
  age: "f32",
  life: "f32",
  strength: "f32",
});
