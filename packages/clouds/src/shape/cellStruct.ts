import { defineStruct } from "@welkin/plugin";
import { STORM_CELL_MEMBERS } from "@welkin/weather";

/** The layout of one of the weather's cells. The weather's `stormNoise.wgsl` declares it. */
export const cellStruct = defineStruct("StormCell", STORM_CELL_MEMBERS);
