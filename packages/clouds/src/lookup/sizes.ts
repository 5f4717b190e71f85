import { defineConstants } from "@welkin/plugin";

/** As `layout.wgsl` describes. */
export const SIZES = defineConstants({
  CASCADES: 3,
  CASCADE_RATIO: 5,
  FINEST_CASCADE_METERS: 10_000,
  SLICE_COLUMNS: 4,
  SLICE_ROWS: 2,
});
