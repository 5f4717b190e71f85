import { defineStruct } from "@welkin/gpu";

export const tileStruct = defineStruct("Tile", {
  /** Its first texel in the panorama, and how many it has across and down. */
  origin: "vec2f",
  size: "vec2f",
  clearColor: "vec3f",
  texelRadians: "f32",
});
