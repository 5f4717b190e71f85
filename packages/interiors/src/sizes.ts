import { defineConstants } from "@welkin/plugin";

export const SIZES = defineConstants({
  /** A view has room for this many, and a bit for each in a mask of four floats. */
  INTERIOR_SLOTS: 64,
  MASK_BITS: 16,
  /** The view is cut into this many columns, rows and shells of distance. */
  BINS: 16,
  BINS_PER_DOUBLING: 2,
  /** Indoors gives way to outdoors over this distance beyond an interior's faces, which a wall mostly hides. */
  EDGE_METERS: 0.3,
});
