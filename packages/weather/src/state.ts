import {
  check,
  group,
  integerIn,
  MOST_LAYERS,
  numberIn,
  spellsSchema,
  weatherFields,
  weatherSchema,
} from "@welkin/settings";
import { layersSchema, withRoom, type Schema, type WeatherPreset } from "@welkin/settings";
import * as v from "valibot";
import { keySchema, mixedLayerSchema, MOST_MIXED_LAYERS, type Mix } from "./layers/mixedLayer.ts";
import { amount, coordinate, seedSchema } from "./numbers.ts";
import { savedMapSchema, type SavedMap } from "./place/coverMap.ts";
import { MOST_REGIONS, regionStateSchema, type RegionState } from "./place/regionState.ts";
import { calendarSchema, FIRST_CALENDAR, type Calendar } from "./time/calendar.ts";
import type { ClimateState } from "./time/spells.ts";
import { frontFields, MOST_FRONTS, type Front } from "./time/fronts.ts";
import type { Lead } from "./time/layerDrift.ts";
import { steadyGround, steadyWind, type Totals } from "./time/rates.ts";
import { MOST_VOXEL_CLOUDS, savedVoxelCloudSchema, type SavedVoxelCloud } from "./voxels/voxelClouds.ts";

/** An amount that the game holds from 0 to 1, or "auto" for the weather to build it up and take it away. */
export type GroundAmount = number | "auto";

/** A change from one weather to another, which takes `seconds` from `start`. */
export interface Fade {
  readonly from: Mix;
  readonly to: WeatherPreset;
  readonly start: number;
  readonly seconds: number;
  /** Those that are crossing the land, the oldest first. `from` is behind them all. What is ahead of them fades with it. */
  readonly fronts: readonly Front[];
  /** How many fronts there have been. */
  readonly generation: number;
}

/** What decides the weather's own course from now on. It is plain JSON, and its fields are not an API. */
export interface WeatherState {
  readonly seed: number;
  seconds: number;
  readonly focus: { east: number; north: number };
  /** The last fade, which may be over. */
  fade: Fade;
  /** The tick that is running, and the totals at its start. */
  readonly tick: { start: number; readonly totals: Totals; leads: readonly Lead[] };
  /** How many strikes there have been. */
  strikes: number;
  ground: { readonly wetness: GroundAmount; readonly snowCover: GroundAmount };
  calendar: Calendar;
  climate: ClimateState | null;
}

/** That, and all that has a place in it. */
export interface SavedWeather extends WeatherState {
  readonly version: 1 | 2;
  readonly regions: readonly RegionState[];
  readonly maps: readonly SavedMap[];
  readonly voxelClouds: readonly SavedVoxelCloud[];
}

const fraction = numberIn(0, 1);
const groundAmount = v.custom<GroundAmount>(
  (input) => input === "auto" || v.is(fraction, input),
  '"auto", or a number from 0 to 1',
);
export const groundSchema: Schema<WeatherState["ground"]> = group({ wetness: groundAmount, snowCover: groundAmount });

function listOf<T>(item: Schema<T>, most: number): Schema<readonly T[]> {
  const expected = `a list of up to ${most}`;
  return v.pipe(v.array(v.unknown(), expected), v.maxLength(most, expected), v.array(item, expected));
}

const mixSchema: Schema<Mix> = withRoom(
  group({ ...weatherFields, layers: layersSchema, mixed: v.optional(listOf(mixedLayerSchema, MOST_MIXED_LAYERS)) }),
);
const count = integerIn(0, 1e12);
const frontSchema = group({
  ...frontFields,
  ahead: mixSchema,
  east: coordinate,
  north: coordinate,
  start: amount,
  seconds: numberIn(Number.MIN_VALUE, 1e12),
});

const VERSION = v.picklist([1, 2], "1 or 2, the formats that this release reads");

/** Version 1 has none of the fields with a default, and means what those defaults do. */
const fields = group({
  version: VERSION,
  seed: seedSchema,
  seconds: amount,
  focus: group({ east: coordinate, north: coordinate }),
  fade: group({
    from: mixSchema,
    to: weatherSchema,
    start: amount,
    seconds: amount,
    fronts: v.optional(listOf(frontSchema, MOST_FRONTS), []),
    generation: v.optional(count, 0),
  }),
  tick: group({
    start: amount,
    totals: group({
      east: coordinate,
      north: coordinate,
      windX: v.optional(coordinate),
      windZ: v.optional(coordinate),
      convection: amount,
      charge: amount,
      wetness: fraction,
      snowCover: fraction,
    }),
    leads: v.optional(listOf(group({ key: keySchema, east: coordinate, north: coordinate }), 100), []),
  }),
  strikes: count,
  ground: groundSchema,
  calendar: v.optional(calendarSchema, FIRST_CALENDAR),
  climate: v.nullish(group({ spells: spellsSchema, index: integerIn(-1, 1000), draws: count, due: amount }), null),
  regions: v.optional(listOf(regionStateSchema, MOST_REGIONS), []),
  maps: v.optional(listOf(savedMapSchema, MOST_LAYERS), []),
  voxelClouds: v.optional(listOf(savedVoxelCloudSchema, MOST_VOXEL_CLOUDS), []),
});

/** Clocks that disagree would have the next step run through years of ticks, strikes or spells. */
export const stateSchema: Schema<SavedWeather> = v.pipe(
  fields,
  // With no prevailing wind, it is that of the weather.
  v.transform(({ tick, ...saved }) => {
    const steady = steadyWind(saved.fade.to);
    const { windX = steady.windX, windZ = steady.windZ } = tick.totals;
    return { ...saved, tick: { ...tick, totals: { ...tick.totals, windX, windZ } } };
  }),
  v.check(
    ({ seconds, fade, tick, strikes, climate, regions }) =>
      fade.start <= seconds &&
      tick.start <= seconds &&
      seconds - tick.start < 2 &&
      Math.abs(tick.totals.charge - strikes) < 4 &&
      (!climate || (climate.due >= seconds && climate.index < climate.spells.length)) &&
      regions.every(({ since, movingSince }) => Math.max(since, movingSince) <= seconds),
    "what `save` returned, with its times and counts unchanged",
  ),
);

/** Returns a checked copy. */
export function checkState(saved: unknown, path: string): SavedWeather {
  return check(stateSchema, saved, path);
}

export function firstState(weather: WeatherPreset, seed: number): WeatherState {
  return {
    seed,
    seconds: 0,
    focus: { east: 0, north: 0 },
    fade: { from: weather, to: weather, start: 0, seconds: 0, fronts: [], generation: 0 },
    tick: {
      start: 0,
      totals: { east: 0, north: 0, ...steadyWind(weather), convection: 0, charge: 0, ...steadyGround(weather) },
      leads: [],
    },
    strikes: 0,
    ground: { wetness: "auto", snowCover: "auto" },
    calendar: FIRST_CALENDAR,
    climate: null,
  };
}
