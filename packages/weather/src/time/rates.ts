import type { WeatherPreset } from "@welkin/settings";
import { max, min, saturate, sqrt } from "../math.ts";

/** What the weather builds up over time. */
export interface Totals {
  /** How far the air has moved, in meters. */
  east: number;
  north: number;
  /** The prevailing wind, as a preset gives one. Streets and anvils lie along it, and it lags so that they turn slowly. */
  windX: number;
  windZ: number;
  /** The lives that a typical storm cell has had. */
  convection: number;
  /** The expected number of strikes so far. */
  charge: number;
  wetness: number;
  snowCover: number;
}

/** A cell's life in saturated, still air. */
const CELL_SECONDS = 900;
/** The time constant of the prevailing wind. */
const PREVAILING_SECONDS = 300;
/** The times for a downpour to soak the ground, for dry air to dry it, for heavy snow to cover it, and for a thaw. */
const SOAK_SECONDS = 30;
export const DRY_SECONDS = 240;
const COVER_SECONDS = 180;
const THAW_SECONDS = 600;

/** The wetness that a weather tends to. Drizzle leaves the ground damp. */
export const steadyWetness = ({ precipitation, snow }: WeatherPreset): number =>
  saturate(2.5 * precipitation * (1 - snow));

/** The snow cover that a weather tends to. Sleet leaves none. */
export const steadySnowCover = ({ precipitation, snow }: WeatherPreset): number =>
  saturate(2.5 * precipitation * (2 * snow - 1));

export const steadyGround = (weather: WeatherPreset): Pick<Totals, "wetness" | "snowCover"> => ({
  wetness: steadyWetness(weather),
  snowCover: steadySnowCover(weather),
});

export const steadyWind = ({ wind }: WeatherPreset): Pick<Totals, "windX" | "windZ"> => ({
  windX: wind[0],
  windZ: wind[1],
});

/** Writes how fast all totals but the air's and the charge grow under a weather, per second. */
export function ratesToRef(weather: WeatherPreset, totals: Totals, rates: Totals): void {
  const { precipitation, snow, humidity, instability, wind } = weather;
  const speed = sqrt(wind[0] ** 2 + wind[1] ** 2);
  rates.windX = (wind[0] - totals.windX) / PREVAILING_SECONDS;
  rates.windZ = (wind[1] - totals.windZ) / PREVAILING_SECONDS;
  rates.convection = instability > 0 ? (0.6 + 0.4 * humidity + speed / 80) / CELL_SECONDS : 0;

  const rain = precipitation * (1 - snow);
  const thaw = (1 + 4 * rain) / THAW_SECONDS;
  const toCover = steadySnowCover(weather) - totals.snowCover;
  rates.snowCover = min(max(toCover, -thaw), (precipitation * snow) / COVER_SECONDS);

  // Melting snow keeps the ground wet.
  const toSoak = max(steadyWetness(weather), toCover < -thaw ? 0.8 : 0) - totals.wetness;
  const drying = (1.2 - humidity + speed / 40) / DRY_SECONDS;
  rates.wetness = min(max(toSoak, -drying), max(rain, 0.2) / SOAK_SECONDS);
}
