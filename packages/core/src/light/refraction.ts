import { SmoothStep } from "@babylonjs/core/Maths/math.scalar.functions.js";

/** What SunCalc adds to the elevation of anything on or below the horizon, in degrees: Meeus's formula 16.4 at 0°. */
const HORIZON_REFRACTION = 0.48396;
/** It holds until the whole disc has set, and is gone by the end of civil twilight. True elevations, in degrees. */
const [LAST_FULL, FIRST_NONE] = [-1, -6];

/**
 * Takes the refraction out of one of SunCalc's elevations as it sinks. No ray from there reaches the eye, and twilight
 * is defined by the true elevation.
 */
export function fadeRefraction(apparentDegrees: number): number {
  const trueDegrees = apparentDegrees - HORIZON_REFRACTION;
  const faded = SmoothStep(0, 1, (trueDegrees - LAST_FULL) / (FIRST_NONE - LAST_FULL));
  return Math.max(-90, apparentDegrees - faded * HORIZON_REFRACTION);
}
