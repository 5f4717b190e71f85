import * as v from "valibot";
import clear from "../presets/weather/clear.json" with { type: "json" };
import fair from "../presets/weather/fair.json" with { type: "json" };
import fog from "../presets/weather/fog.json" with { type: "json" };
import overcast from "../presets/weather/overcast.json" with { type: "json" };
import rain from "../presets/weather/rain.json" with { type: "json" };
import snow from "../presets/weather/snow.json" with { type: "json" };
import storm from "../presets/weather/storm.json" with { type: "json" };
import { amend, group, lookUp, numberIn, type Schema, type Subset } from "./check.ts";

/** One weather, as plain amounts. */
export interface WeatherPreset {
  /** Fraction of the ground with cloud overhead. */
  readonly cover: number;
  /** 0 stratus, 1 cumulus, 2 cumulonimbus, and every blend between. */
  readonly type: number;
  /** Underside of the cloud layer, above sea level. */
  readonly baseMeters: number;
  /** Highest cloud tops, above sea level. */
  readonly topMeters: number;
  /** Extinction in a cloud's core. */
  readonly extinctionPerMeter: number;
  /** How far fine noise frays the rims. */
  readonly erosion: number;
  /** How much depth and density differ within the layer. At 0 there is one density from base to top. */
  readonly variation: number;
  /** Amount of ice cloud above the layer. */
  readonly cirrus: number;
  /** 0 dry, 1 downpour. */
  readonly precipitation: number;
  /** Fraction of the precipitation that falls as snow. */
  readonly snow: number;
  readonly lightningPerMinute: number;
  /** The way the air moves along the scene's x and z, in meters per second. */
  readonly wind: readonly [number, number];
  /** Wet ground dries more slowly in humid air, and storm cells grow faster and taller. */
  readonly humidity: number;
  /** Above 0, storm cells grow, rain and decay, and the wind veers. */
  readonly instability: number;
  /** Layered over the user's own settings, which it never overwrites. */
  readonly look: {
    /** Multiplies the atmosphere's aerosol. */
    readonly haze: number;
    /** Adds to the fog's extinction. */
    readonly fogPerMeter: number;
    /** Height over which the added fog thins to 1/e. */
    readonly fogFalloffMeters: number;
    /** Adds to automatic exposure, in stops. */
    readonly exposureEv: number;
  };
}

/** A preset's name, or a preset whose missing fields take defaults. */
export type WeatherChoice = string | Subset<WeatherPreset>;

const defaults: WeatherPreset = {
  cover: 0.3,
  type: 1,
  baseMeters: 1500,
  topMeters: 3200,
  extinctionPerMeter: 0.05,
  erosion: 0.7,
  variation: 1,
  cirrus: 0,
  precipitation: 0,
  snow: 0,
  lightningPerMinute: 0,
  wind: [0, 0],
  humidity: 0.5,
  instability: 0,
  look: { haze: 1, fogPerMeter: 0, fogFalloffMeters: 200, exposureEv: 0 },
};

/** The least distance from the layer's base to its top. */
export const THINNEST_LAYER_METERS = 10;

const fraction = numberIn(0, 1);
const speed = numberIn(-200, 200);

export const weatherSchema: Schema<WeatherPreset> = v.pipe(
  group({
    cover: fraction,
    type: numberIn(0, 2),
    baseMeters: numberIn(0, 20000),
    topMeters: numberIn(THINNEST_LAYER_METERS, 20000),
    extinctionPerMeter: numberIn(0, 1),
    erosion: fraction,
    variation: fraction,
    cirrus: fraction,
    precipitation: fraction,
    snow: fraction,
    lightningPerMinute: numberIn(0, 120),
    wind: v.strictTuple([speed, speed], "[x, z] in meters per second"),
    humidity: fraction,
    instability: fraction,
    look: group({
      haze: numberIn(0, 100),
      fogPerMeter: numberIn(0, 1),
      fogFalloffMeters: numberIn(1, 1e6),
      exposureEv: numberIn(-8, 8),
    }),
  }),
  v.forward(
    v.check(
      (preset) => preset.topMeters >= preset.baseMeters + THINNEST_LAYER_METERS,
      ({ input }) => `at least ${THINNEST_LAYER_METERS} above baseMeters, which is ${input.baseMeters}`,
    ),
    ["topMeters"],
  ),
);

const shipped: Readonly<Record<string, unknown>> = { clear, fair, overcast, rain, storm, fog, snow };

export const WEATHER_NAMES = Object.keys(shipped);

export function resolveWeather(
  choice: WeatherChoice,
  own: Readonly<Record<string, WeatherPreset>> = {},
  path = "weather",
): WeatherPreset {
  return amend(weatherSchema, defaults, lookUp(choice, path, shipped, own), path);
}
