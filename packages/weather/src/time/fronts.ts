import { group, numberIn } from "@welkin/settings";
import type { Mix } from "../layers/mixedLayer.ts";
import { min, smoothstep } from "../math.ts";

/** How a change of weather crosses the land. */
export interface FrontOptions {
  /** Where it comes from, in degrees clockwise from north. */
  readonly fromAzimuth: number;
  readonly metersPerSecond: number;
}

/**
 * A band across which one weather gives way to the next. Its leading edge passes `east` and `north` at `start`, and its
 * trailing edge `seconds` later.
 */
export interface Front extends FrontOptions {
  /** The weather that it takes the place of. */
  readonly ahead: Mix;
  readonly east: number;
  readonly north: number;
  readonly start: number;
  readonly seconds: number;
}

/** A further one ends the oldest, which is the furthest off. */
export const MOST_FRONTS = 4;
/** Once it is this far past its place, and out of sight from there, what is still ahead of it fades by itself. */
const LAST_METERS = 400_000;
/** What lies behind it at its start fades in over this fraction of its seconds, as it cannot be there at a stroke. */
const FORMING_FRACTION = 0.4;

export const frontFields = { fromAzimuth: numberIn(-1e6, 1e6), metersPerSecond: numberIn(0.1, 1000) };
export const frontOptionsSchema = group(frontFields);

const dissolvesAt = (front: Front): number => front.start + front.seconds + LAST_METERS / front.metersPerSecond;

export const isOver = (front: Front, now: number): boolean => now >= dissolvesAt(front) + front.seconds;

/** The least and the most weight that the weather behind it has anywhere. */
export const leastWeightOf = (front: Front, now: number): number =>
  smoothstep(0, front.seconds, now - dissolvesAt(front));
export const mostWeightOf = (front: Front, now: number): number =>
  smoothstep(0, FORMING_FRACTION * front.seconds, now - front.start);

/** The weight of the weather behind it, at its own place. */
export const weightOf = (front: Front, now: number): number =>
  min(smoothstep(0, front.seconds, now - front.start), mostWeightOf(front, now));
