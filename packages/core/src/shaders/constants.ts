import { defineConstants } from "@welkin/gpu";

/** The numbers that the shaders share with TypeScript. */
export const CONSTANTS = defineConstants({
  /** A little under a half float's limit. */
  LARGEST_HALF: 60000,
  SUN_ANGULAR_RADIUS: 0.004654,
  /** Every wave makes a whole number of cycles in this time, so the clock can wrap. */
  WAVE_PERIOD_SECONDS: 256,
  /** The distance at which a flash's light on the ground has halved. */
  FLASH_SPREAD_METERS: 4000,
  // As `cloudLayout.wgsl` describes.
  CLOUD_CASCADES: 3,
  CLOUD_CASCADE_RATIO: 5,
  CLOUD_STOP_COLUMNS: 4,
  CLOUD_STOP_ROWS: 2,
});
