import { defineConstants } from "@welkin/plugin";

/** The size of the air table. `airLayout.wgsl` says what lies where. */
export const AIR_TABLE = defineConstants({ AIR_AZIMUTHS: 32, AIR_ROWS: 128, AIR_SLICES: 16, AIR_PARTS: 3 });
