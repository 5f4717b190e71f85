// What the clouds' textures and the queries' tables have in common, beside the WGSL.

import { STORM_METERS, SYSTEM_METERS, SYSTEM_ROWS, TOWER_METERS } from "./field.generated.ts";

/** The meters after which the field repeats, level and upward, and so at which its drift can wrap. On a globe it repeats with the storms. */
export const PERIODS = { SYSTEM_METERS, TOWER_METERS, STORM_METERS } as const;

/** The levels of detail that an eye sees from close by, and that the shadow map has. */
export const DETAIL_LEVELS = { near: 3, shadow: 1 } as const;

/** The side of each noise, in texels. Each is a power of two, with a few texels for a cell of its finest octave. */
export const NOISE_SIDES = { field: 512, storm: 256, cirrus: 512, pattern: 1024, billow: 128, detail: 64 } as const;
/** That of the weather systems is twice as wide as it is high. */
export const SYSTEM_SIZE = { side: 2 * SYSTEM_ROWS, rows: SYSTEM_ROWS } as const;

/** The bits that the noises are made from. Seed 0 has a sky whose fair weather starts with the origin in sunlight. */
export const noiseSeed = (seed: number): number => seed ^ 8;
