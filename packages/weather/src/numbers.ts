// Schemas for the numbers of a saved weather.

import { integerIn, numberIn } from "@welkin/settings";

export const seedSchema = integerIn(0, 2 ** 32 - 1);
export const coordinate = numberIn(-1e15, 1e15);
/** Seconds, or anything else that only grows. */
export const amount = numberIn(0, 1e12);
