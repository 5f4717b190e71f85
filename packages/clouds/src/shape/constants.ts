import { defineConstants } from "@welkin/core";
import { PERIODS, SHAPING } from "@welkin/weather";

/** The weather's queries shape the layer with the same numbers. */
export const SHAPE_CONSTANTS = defineConstants({ ...PERIODS, ...SHAPING });
