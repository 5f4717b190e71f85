import { defineConstants } from "@welkin/gpu";

/** As `layout.wgsl` describes. */
export const AERIAL_SIZES = defineConstants({ AERIAL_SLICES: 16, AERIAL_GRIDS: 3 });
