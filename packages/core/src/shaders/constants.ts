import { defineConstants } from "@welkin/gpu";

/** The numbers that the library shares with TypeScript. */
export const CONSTANTS = defineConstants({
  /** A little under a half float's limit. */
  LARGEST_HALF: 60000,
  SUN_ANGULAR_RADIUS: 0.004654,
  /** `welkin.seconds` wraps after this long, so what moves by it should make a whole number of cycles in this time. */
  CLOCK_PERIOD_SECONDS: 256,
});
