import { defineConstants } from "@welkin/gpu";

/** Tiles are wide and low, so that few pixels share one with a level horizon. */
export const TILES = defineConstants({ TILE_COLUMNS: 8, TILE_ROWS: 72, PLAIN_TILE: 0, RICH_TILE: 1, EXACT_TILE: 2 });
