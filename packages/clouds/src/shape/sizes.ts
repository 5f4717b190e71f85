import { defineConstants } from "@welkin/core";

/** The meters after which each noise repeats. All divide the longest, so the wind's offset can wrap without a seam. */
export const PERIODS = defineConstants({
  REGION_METERS: 2097152,
  STORM_METERS: 131072,
  FIELD_METERS: 65536,
  CIRRUS_METERS: 65536,
  TOWER_METERS: 16384,
  BILLOW_METERS: 4096,
  DETAIL_METERS: 1024,
});
