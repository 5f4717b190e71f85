import { defineConstants } from "@welkin/plugin";

/** Of the ground map, in texels. */
export const GROUND_SIZES = defineConstants({ GROUND_SIDE: 128 });
