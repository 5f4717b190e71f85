import { defineConstants, defineStruct } from "@welkin/gpu";

/** As `layout.wgsl` describes. */
export const AERIAL_SIZES = defineConstants({ AERIAL_SLICES: 16, AERIAL_GRIDS: 3 });

export const columnsStruct = defineStruct("AerialColumns", { size: "vec2f" });
