import { mix } from "./math.ts";

/** In meters per second. */
export const FALL_SPEED = { rain: 8, snow: 1.2 } as const;

/** The extinction of a downpour and of the heaviest snow, per meter. */
const EXTINCTION = { rain: 0.0005, snow: 0.0008 } as const;

/** The extinction of each unit of a weather's precipitation. */
export const fallingExtinction = ({ snow }: { readonly snow: number }): number =>
  mix(EXTINCTION.rain, EXTINCTION.snow, snow);
