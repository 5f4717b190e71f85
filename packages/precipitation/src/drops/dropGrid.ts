import { defineConstants } from "@welkin/plugin";
import { FALL_SPEED } from "@welkin/weather";

/**
 * Each layer of drops is a cube of `CELLS` a side, and its cells are twice as wide as the last layer's. Drops
 * drift with `WIND_FRACTION` of the wind, which is slower near the ground than at the clouds.
 */
export const DROP_GRID = defineConstants({
  CELLS: 24,
  FINEST_CELL_METERS: 0.25,
  REPEAT_CELLS: 64,
  WIND_FRACTION: 0.3,
  RAIN_SPEED: FALL_SPEED.rain,
  SNOW_SPEED: FALL_SPEED.snow,
});
