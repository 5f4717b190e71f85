import { defineLookup } from "@welkin/plugin";
import shader from "./lookup.wgsl";
import { SIZES } from "./sizes.ts";

export const lookup = defineLookup({
  shader,
  slots: { indoors: "interiorsAt", indoorsAlong: "interiorsAlong" },
  uniforms: {
    count: "f32",
    /** The columns' masks, then the rows', then the shells'. Each says which boxes reach into it. */
    masks: `array<vec4f,${3 * SIZES.BINS}>`,
    /** Three planes through a box's center in sky space, then its half sizes along their normals and its `skyLight`. */
    boxes: `array<mat4x4f,${SIZES.INTERIOR_SLOTS}>`,
  },
});
