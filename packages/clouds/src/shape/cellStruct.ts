import { defineStruct } from "@welkin/core";

/** One of the weather's cells. The padding gives it the stride that a uniform array needs. */
export const cellStruct = defineStruct("StormCell", {
  place: "vec2f",
  tower: "f32",
  anvil: "f32",
  rain: "f32",
  padding: "vec2f",
});
