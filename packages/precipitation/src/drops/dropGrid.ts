import { defineConstants } from "@welkin/core";

/**
 * Each layer of drops is a cube of `CELLS` a side, and its cells are twice as wide as the last layer's. Drops
 * drift with `WIND_SHARE` of the wind, which is slower near the ground than at the clouds.
 */
export const DROP_GRID = defineConstants({ CELLS: 24, FINEST_CELL_METERS: 0.25, REPEAT_CELLS: 64, WIND_SHARE: 0.3 });
