import { check, group, integerIn, numberIn, weatherSchema, type Schema, type WeatherPreset } from "@welkin/settings";
import * as v from "valibot";
import type { Totals } from "./rates.ts";

/** An amount that the game holds from 0 to 1, or "auto" for the weather to build it up and take it away. */
export type GroundAmount = number | "auto";

/** A change from one weather to another, which takes `seconds` from `start`. */
export interface Fade {
  readonly from: WeatherPreset;
  readonly to: WeatherPreset;
  readonly start: number;
  readonly seconds: number;
}

/** Everything that decides the weather from now on. It is plain JSON, and its fields are not an API. */
export interface WeatherState {
  readonly version: 1;
  readonly seed: number;
  seconds: number;
  readonly focus: { east: number; north: number };
  /** The last fade, which may be over. */
  fade: Fade;
  /** The tick that is running, and the totals at its start. */
  readonly tick: { start: number; readonly totals: Totals };
  /** How many strikes there have been. */
  strikes: number;
  ground: { readonly wetness: GroundAmount; readonly snowCover: GroundAmount };
}

export const seedSchema = integerIn(0, 2 ** 32 - 1);
export const coordinate = numberIn(-1e15, 1e15);
const amount = numberIn(0, 1e12);
const fraction = numberIn(0, 1);
const groundAmount = v.custom<GroundAmount>(
  (input) => input === "auto" || v.is(fraction, input),
  '"auto", or a number from 0 to 1',
);
export const groundSchema: Schema<WeatherState["ground"]> = group({ wetness: groundAmount, snowCover: groundAmount });

const fields = group({
  version: v.literal(1, "1, the newest format that this release reads"),
  seed: seedSchema,
  seconds: amount,
  focus: group({ east: coordinate, north: coordinate }),
  fade: group({ from: weatherSchema, to: weatherSchema, start: amount, seconds: amount }),
  tick: group({
    start: amount,
    totals: group({
      east: coordinate,
      north: coordinate,
      convection: amount,
      charge: amount,
      wetness: fraction,
      snowCover: fraction,
    }),
  }),
  strikes: integerIn(0, 1e12),
  ground: groundSchema,
});

/** Clocks that disagree would have the next step run through years of ticks or strikes. */
export const stateSchema: Schema<WeatherState> = v.pipe(
  fields,
  v.check(
    ({ seconds, fade, tick, strikes }) =>
      fade.start <= seconds &&
      tick.start <= seconds &&
      seconds - tick.start < 2 &&
      Math.abs(tick.totals.charge - strikes) < 4,
    "what `save` returned, with its times and counts unchanged",
  ),
);

/** Returns a checked copy. */
export function checkState(saved: unknown): WeatherState {
  return check(stateSchema, saved, "saved");
}
