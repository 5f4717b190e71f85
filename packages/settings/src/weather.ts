import * as v from "valibot";
import clear from "../presets/weather/clear.json" with { type: "json" };
import cloudy from "../presets/weather/cloudy.json" with { type: "json" };
import downpour from "../presets/weather/downpour.json" with { type: "json" };
import drizzle from "../presets/weather/drizzle.json" with { type: "json" };
import fair from "../presets/weather/fair.json" with { type: "json" };
import fog from "../presets/weather/fog.json" with { type: "json" };
import layered from "../presets/weather/layered.json" with { type: "json" };
import mackerel from "../presets/weather/mackerel.json" with { type: "json" };
import overcast from "../presets/weather/overcast.json" with { type: "json" };
import rain from "../presets/weather/rain.json" with { type: "json" };
import showers from "../presets/weather/showers.json" with { type: "json" };
import snow from "../presets/weather/snow.json" with { type: "json" };
import storm from "../presets/weather/storm.json" with { type: "json" };
import veiled from "../presets/weather/veiled.json" with { type: "json" };
import watery from "../presets/weather/watery.json" with { type: "json" };
import wispy from "../presets/weather/wispy.json" with { type: "json" };
import { amend, group, lookUp, numberIn, type Schema, type Subset } from "./check.ts";
import { DEFAULT_GENUS, genusFields, HIGHEST_TOP_METERS, layerSchema, MOST_LAYERS, totalCover } from "./layer.ts";
import { resolveLayers, windSchema, withRoom, type CloudLayer, type Genera, type LayerChoice } from "./layer.ts";
import { isRecord } from "./values.ts";

/** One weather, as plain amounts. */
export interface WeatherPreset {
  /**
   * Up to four layers, in place of the fields of a single one, and of `cirrus`. Those then sum them up: `cover` is that of all together, `cirrus`
   * is 0, and the rest are the lowest layer's.
   */
  readonly layers?: readonly CloudLayer[] | undefined;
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
  /** How much the cover varies over hundreds of kilometers, away from the focus. At 0 it is the same everywhere. */
  readonly systems?: number;
  /** How far one sees at the ground, through any rain. It sets the haze and the fog of the `look`. */
  readonly visibilityMeters?: number | undefined;
  /** Layered over the user's own settings, which it never overwrites. */
  readonly look: {
    /** Multiplies the atmosphere's aerosol. */
    readonly haze: number;
    /** Adds to the fog's extinction. */
    readonly fogPerMeter: number;
    /** Height over which the added fog thins to 1/e. */
    readonly fogFalloffMeters: number;
    /** The added fog is uniform up to this height above sea level. */
    readonly fogBaseMeters?: number;
    /** The optical depth at which `visibilityMetersAt` counts a thing as lost. At 3 it has 5% of its contrast left. */
    readonly visibleOpticalDepth?: number;
    /** Adds to automatic exposure, in stops. */
    readonly exposureEv: number;
  };
}

/** Any of a preset's fields. */
export type WeatherChanges = Subset<Omit<WeatherPreset, "layers">> & {
  readonly layers?: readonly LayerChoice[] | undefined;
};

/** A preset's name, or a preset whose missing fields take defaults. */
export type WeatherChoice = string | WeatherChanges;

/** The fields with which a preset that has no `layers` gives its one layer. */
export const LAYER_AMOUNTS = [
  "cover",
  "type",
  "baseMeters",
  "topMeters",
  "extinctionPerMeter",
  "erosion",
  "variation",
] as const;

/** The fields that `layers` stands in place of. */
export const SUMMED_UP = [...LAYER_AMOUNTS, "cirrus"] as const;

/** The first of those lists, from anything that has them. */
export function layerAmountsIn<T>(source: Record<LayerAmount, T>): Record<LayerAmount, T> {
  return Object.fromEntries(LAYER_AMOUNTS.map((name) => [name, source[name]])) as Record<LayerAmount, T>;
}
type LayerAmount = (typeof LAYER_AMOUNTS)[number];

const defaults: WeatherPreset = {
  ...layerAmountsIn(DEFAULT_GENUS),
  cirrus: 0,
  precipitation: 0,
  snow: 0,
  lightningPerMinute: 0,
  wind: [0, 0],
  humidity: 0.5,
  instability: 0,
  systems: 0,
  look: { haze: 1, fogPerMeter: 0, fogFalloffMeters: 200, fogBaseMeters: 0, visibleOpticalDepth: 3, exposureEv: 0 },
};

const fraction = numberIn(0, 1);

/** Those with defaults are missing from what release 0.1 stored. */
export const weatherFields = {
  ...layerAmountsIn(genusFields),
  cirrus: fraction,
  precipitation: fraction,
  snow: fraction,
  lightningPerMinute: numberIn(0, 120),
  wind: windSchema,
  humidity: fraction,
  instability: fraction,
  systems: v.optional(fraction, 0),
  visibilityMeters: v.optional(numberIn(5, 1e6)),
  look: group({
    haze: numberIn(0, 100),
    fogPerMeter: numberIn(0, 1),
    fogFalloffMeters: numberIn(1, 1e6),
    fogBaseMeters: v.optional(numberIn(0, HIGHEST_TOP_METERS), 0),
    visibleOpticalDepth: v.optional(numberIn(1, 10), 3),
    exposureEv: numberIn(-8, 8),
  }),
};

const LIST = `a list of up to ${MOST_LAYERS} layers`;

export const layersSchema = v.optional(v.pipe(v.array(layerSchema, LIST), v.maxLength(MOST_LAYERS, LIST)));

export const weatherSchema: Schema<WeatherPreset> = withRoom(group({ ...weatherFields, layers: layersSchema }));

const shipped: Readonly<Record<string, unknown>> = {
  ...{ clear, fair, overcast, rain, storm, fog, snow },
  ...{ wispy, veiled, mackerel, layered, watery, cloudy, drizzle, downpour, showers },
};

export const WEATHER_NAMES = Object.keys(shipped);

/** What names in a weather may refer to, beside the shipped presets. */
export interface OwnPresets {
  readonly weather?: Readonly<Record<string, WeatherPreset>>;
  readonly genera?: Genera | undefined;
}

export function resolveWeather(choice: WeatherChoice, own: OwnPresets = {}, path = "weather"): WeatherPreset {
  return amendWeather(defaults, lookUp(choice, path, shipped, own.weather), own, path);
}

/** Lays changes over a weather and checks the whole. New `layers` replace all of the old. */
export function amendWeather(base: WeatherPreset, changes: unknown, own: OwnPresets, path: string): WeatherPreset {
  if (!isRecord(changes) || changes["layers"] === undefined) return amend(weatherSchema, base, changes, path);
  const layers = resolveLayers(changes["layers"], own.genera, `${path}.layers`);
  return amend(weatherSchema, base, { ...changes, ...summaryOf(layers), layers }, path);
}

/** What layers come to in the fields of a preset that has none. */
function summaryOf(layers: readonly CloudLayer[]): Partial<WeatherPreset> {
  const [lowest = DEFAULT_GENUS] = layers.toSorted((one, other) => one.baseMeters - other.baseMeters);
  return { ...layerAmountsIn(lowest), cover: totalCover(layers), cirrus: 0 };
}
