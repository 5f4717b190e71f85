// Wind, humidity and visibility at the station.

import type { Observation } from "./observation.ts";
import type { PresentWeather } from "./presentWeather.ts";

/** Magnus's formula for the vapor pressure over water, with the constants of Alduchov and Eskridge (1996). */
const MAGNUS_SCALE = 17.625;
const MAGNUS_CELSIUS = 243.04;
/** For a report with no dew point: those of the shipped "rain" and "fair". */
const WET_HUMIDITY = 0.95;
const DRY_HUMIDITY = 0.5;

/**
 * Haze swells with water, so that visibility goes as a power of (1 − humidity) (Kasten 1969). These two are chosen to
 * give 46 km at a humidity of 0.5, and the code's limit of 10 km at 0.96.
 */
const DRY_VISIBILITY_METERS = 70_000;
const SWELLING_EXPONENT = 0.6;
/** 0000 means less than 50 m. */
const LEAST_VISIBILITY_METERS = 25;
const MOST_VISIBILITY_METERS = 1e6;

/** The way the air moves along x and z. A wind with no direction comes from the north, as in NOAA's decoding. */
export function windOf({ wind }: Observation, rightHanded: boolean): [number, number] {
  const { fromDegrees = 0, metersPerSecond = 0 } = wind ?? {};
  const from = (fromDegrees * Math.PI) / 180;
  const [east, north] = [-metersPerSecond * Math.sin(from), -metersPerSecond * Math.cos(from)];
  // Adding 0 turns -0, which JSON does not keep, into 0.
  return [east + 0, (rightHanded ? -north : north) + 0];
}

/** Relative humidity, from 0 to 1. */
export function humidityOf({ celsius, dewPointCelsius }: Observation, present: PresentWeather): number {
  if (celsius === undefined || dewPointCelsius === undefined)
    return present.isMisty || present.precipitation > 0 ? WET_HUMIDITY : DRY_HUMIDITY;
  const logPressure = (degrees: number): number => (MAGNUS_SCALE * degrees) / (MAGNUS_CELSIUS + degrees);
  return Math.min(Math.exp(logPressure(dewPointCelsius) - logPressure(celsius)), 1);
}

/** Where a report says "at least", the humidity gives the rest, unless something falls. */
export function visibilityOf(
  { visibility }: Observation,
  present: PresentWeather,
  humidity: number,
): number | undefined {
  if (!visibility) return undefined;
  const isOpen = visibility.isAtLeast && present.precipitation === 0;
  const likelyMeters = isOpen ? DRY_VISIBILITY_METERS * (1 - humidity) ** SWELLING_EXPONENT : 0;
  return Math.min(Math.max(visibility.meters, likelyMeters, LEAST_VISIBILITY_METERS), MOST_VISIBILITY_METERS);
}
