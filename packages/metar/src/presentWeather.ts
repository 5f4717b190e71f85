// The groups of present weather, such as -SHRA, BR and VCTS, as amounts.

import { Descriptive, Intensity, type IWeatherCondition } from "metar-taf-parser";
import type { Observation } from "./observation.ts";

export interface PresentWeather {
  /** At the station, from 0 for dry to 1 for a downpour. */
  readonly precipitation: number;
  readonly snow: number;
  readonly lightningPerMinute: number;
  /** All that falls is of a kind that thin, low cloud gives. */
  readonly isDrizzle: boolean;
  /** Showers or thunder, at the station or in sight of it. */
  readonly isConvective: boolean;
  /** Fog or mist at the station. */
  readonly isMisty: boolean;
}

/** Light, moderate and heavy. The shipped "drizzle" has 0.12, "rain" 0.55 and "downpour" 0.9. */
type ByIntensity = readonly [number, number, number];
const RAIN: ByIntensity = [0.25, 0.55, 0.9];
const DRIZZLE: ByIntensity = [0.08, 0.12, 0.2];
/** Flashes a minute. The shipped "showers" has 1 and "storm" 8. */
const LIGHTNING: ByIntensity = [2, 4, 8];
const DISTANT_LIGHTNING_PER_MINUTE = 1;

/** All that falls from cloud, and how much of each looks like snow. Ice pellets and hail fall as fast as rain. */
const SNOW_FRACTIONS: Readonly<Record<string, number>> = { RA: 0, DZ: 0, PL: 0, GR: 0, UP: 0, GS: 0.5, SN: 1, SG: 1 };
const DRIZZLES: readonly string[] = ["DZ", "SG"];
const MISTS: readonly string[] = ["FG", "BR"];
/** An automatic station's "unknown precipitation" is taken for snow at this temperature or below. */
const SNOW_CELSIUS = 0;

export function presentWeatherOf({ conditions, celsius }: Observation): PresentWeather {
  const here = conditions.filter(({ intensity }) => intensity !== Intensity.IN_VICINITY);
  const falls = here
    .filter(isAloft)
    .flatMap((condition) =>
      condition.phenomenons
        .filter((code) => code in SNOW_FRACTIONS)
        .map((code: string) => ({ code, amount: byIntensity(condition, DRIZZLES.includes(code) ? DRIZZLE : RAIN) })),
    );
  const isFreezing = celsius !== undefined && celsius <= SNOW_CELSIUS;
  return {
    precipitation: Math.max(0, ...falls.map(({ amount }) => amount)),
    snow: snowOf(falls.map(({ code }) => (code === "UP" && isFreezing ? "SN" : code))),
    lightningPerMinute: Math.max(0, ...conditions.filter(isThunder).map(lightningOf)),
    isDrizzle: falls.length > 0 && falls.every(({ code }) => DRIZZLES.includes(code)),
    isConvective: conditions.some((one) => isThunder(one) || one.descriptive === Descriptive.SHOWERS),
    isMisty: here.some(({ phenomenons }) => phenomenons.some((code) => MISTS.includes(code))),
  };
}

/** Blowing and drifting snow come from the ground. */
function isAloft({ descriptive }: IWeatherCondition): boolean {
  return descriptive !== Descriptive.BLOWING && descriptive !== Descriptive.DRIFTING;
}

function isThunder({ descriptive, phenomenons }: IWeatherCondition): boolean {
  return [descriptive, ...phenomenons].includes(Descriptive.THUNDERSTORM);
}

function byIntensity({ intensity }: IWeatherCondition, [light, moderate, heavy]: ByIntensity): number {
  return intensity === Intensity.LIGHT ? light : intensity === Intensity.HEAVY ? heavy : moderate;
}

function lightningOf(thunder: IWeatherCondition): number {
  return thunder.intensity === Intensity.IN_VICINITY ? DISTANT_LIGHTNING_PER_MINUTE : byIntensity(thunder, LIGHTNING);
}

/** A report names the dominant kind first, so that one counts twice. */
function snowOf(codes: readonly string[]): number {
  const fractions = [...codes.slice(0, 1), ...codes].map((code) => SNOW_FRACTIONS[code] ?? 0);
  return fractions.reduce((sum, fraction) => sum + fraction, 0) / Math.max(fractions.length, 1);
}
