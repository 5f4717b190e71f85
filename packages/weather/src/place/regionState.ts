import {
  group,
  integerIn,
  numberIn,
  weatherSchema,
  windSchema,
  type Schema,
  type WeatherPreset,
} from "@welkin/settings";
import type { Point } from "../math.ts";
import type { Space } from "../space.ts";
import { amount, coordinate } from "../numbers.ts";

/** A region as it is saved. Its place and its charge are those at `since`, and grow steadily from then on. */
export interface RegionState {
  /** Tells its lightning from every other region's. */
  readonly id: number;
  since: number;
  /** When it took on its velocity, from where its trail starts. */
  movingSince: number;
  east: number;
  north: number;
  /** The expected number of its strikes so far. */
  charge: number;
  /** Along the scene's x and z. */
  velocity: readonly [number, number];
  radiusMeters: number;
  edgeMeters: number;
  strength: number;
  weather: WeatherPreset;
}

export const MOST_REGIONS = 32;

export const regionFields = {
  radiusMeters: numberIn(1, 1e7),
  edgeMeters: numberIn(0, 1e7),
  velocity: windSchema,
  strength: numberIn(0, 1),
};

export const regionStateSchema: Schema<RegionState> = group({
  id: integerIn(0, 1e12),
  since: amount,
  movingSince: amount,
  east: coordinate,
  north: coordinate,
  charge: amount,
  ...regionFields,
  weather: weatherSchema,
});

/** Strikes in each second. */
export const strikeRateOf = ({ weather, strength }: RegionState): number =>
  (strength * weather.lightningPerMinute) / 60;

/** Its place at a time, at the height of the scene's origin. */
export function centerAt(region: RegionState, now: number, space: Space, result: Point): Point {
  const seconds = now - region.since;
  result.x = region.east;
  result.y = space.originAltitudeMeters;
  result.z = region.north;
  return space.steer(result, region.velocity[0] * seconds, space.north * region.velocity[1] * seconds);
}

export const chargeAt = (region: RegionState, now: number): number =>
  region.charge + strikeRateOf(region) * (now - region.since);
