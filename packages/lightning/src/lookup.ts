import { defineLookup } from "@welkin/plugin";
import shader from "./flash.wgsl";

export const lookup = defineLookup({
  shader,
  slots: { flash: "flashAt" },
  uniforms: {
    /** East, altitude and north. */
    origin: "vec3f",
    /** Pre-exposed. Zero between flashes. */
    light: "f32",
    /** Decides the bolt's shape. */
    seed: "f32",
  },
});
