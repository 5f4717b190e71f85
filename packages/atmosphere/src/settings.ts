import * as v from "valibot";
import earth from "../presets/earth.json" with { type: "json" };
import mars from "../presets/mars.json" with { type: "json" };
import vacuum from "../presets/vacuum.json" with { type: "json" };
import { amend, check, group, lookUp, numberIn, rgbIn, type Rgb, type Schema, type Subset } from "@welkin/settings";

/** A planet and its air. Coefficients are those at sea level, or at the center of the ozone band. */
export interface AtmosphereSettings {
  readonly planetRadiusKm: number;
  /** Height of the top of the air. */
  readonly thicknessKm: number;
  readonly rayleighScatteringPerKm: Rgb;
  /** Height over which the molecules thin to 1/e. */
  readonly rayleighHeightKm: number;
  readonly mieScatteringPerKm: Rgb;
  readonly mieAbsorptionPerKm: Rgb;
  /** Height over which the aerosol thins to 1/e. */
  readonly mieHeightKm: number;
  /** The Cornette-Shanks g, for all channels or for each. */
  readonly mieAnisotropy: number | Rgb;
  readonly ozoneAbsorptionPerKm: Rgb;
  readonly ozoneCenterKm: number;
  readonly ozoneHalfWidthKm: number;
  readonly groundAlbedo: Rgb;
}

/** A shipped medium's name, or any subset of the settings. */
export type AtmosphereChoice = "earth" | "mars" | "vacuum" | Subset<AtmosphereSettings>;

const coefficient = rgbIn(0, 2);
const height = numberIn(0.1, 1000);

export const atmosphereSchema: Schema<AtmosphereSettings> = group({
  planetRadiusKm: numberIn(1, 100000),
  thicknessKm: numberIn(1, 2000),
  rayleighScatteringPerKm: coefficient,
  rayleighHeightKm: height,
  mieScatteringPerKm: coefficient,
  mieAbsorptionPerKm: coefficient,
  mieHeightKm: height,
  mieAnisotropy: v.union([numberIn(0, 0.95), rgbIn(0, 0.95)], "a number from 0 to 0.95, or three of them"),
  ozoneAbsorptionPerKm: coefficient,
  ozoneCenterKm: numberIn(0, 2000),
  ozoneHalfWidthKm: height,
  groundAlbedo: rgbIn(0, 1),
});

export function resolveAtmosphere(
  choice: AtmosphereChoice,
  base: AtmosphereSettings = check(atmosphereSchema, earth, "atmosphere"),
): AtmosphereSettings {
  return amend(atmosphereSchema, base, lookUp(choice, "atmosphere", { earth, mars, vacuum }), "atmosphere");
}
