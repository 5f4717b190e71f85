import { DEFAULT_GENUS, genusFields, group, integerIn, layerAmountsIn, MOST_LAYERS, numberIn } from "@welkin/settings";
import { windSchema, withRoom, type Genus, type Schema, type WeatherPreset } from "@welkin/settings";
import * as v from "valibot";

/** A layer as fades see it, where it may be on its way in or out. */
export interface MixedLayer extends Genus {
  readonly genus: string;
  /** Layers with the same key have the same pattern of cloud, so one can turn into the other. Others dissolve. */
  readonly key: string;
  /** How many before it in its weather have cells like its own. It moves the pattern, so that no two are alike. */
  readonly ordinal: number;
  /** Its place in its weather's `layers`, by which a map finds it. */
  readonly index: number;
  /** From 0 to 1, as it comes and goes. Its cover has this in it already. */
  readonly presence: number;
  /** The fraction of the weather's precipitation that falls from it. */
  readonly precipitationFraction: number;
  /** How far `wind` takes the place of the weather's, from 0 to 1. */
  readonly ownWind: number;
  readonly wind: readonly [number, number];
}

/** A weather that was stopped in mid-fade. */
export interface Mix extends WeatherPreset {
  /** Its layers, where its other fields do not tell them. */
  readonly mixed?: readonly MixedLayer[] | undefined;
}

/** Of the weather's own, in a fade or on both sides of fronts. */
export const MOST_MIXED_LAYERS = 3 * MOST_LAYERS;

const fraction = numberIn(0, 1);
const index = integerIn(0, MOST_LAYERS - 1);
export const keySchema = v.pipe(v.string("text"), v.maxLength(80, "a short text"));

export const mixedLayerSchema: Schema<MixedLayer> = withRoom(
  group({
    ...genusFields,
    genus: v.string("the name of a genus"),
    key: keySchema,
    ordinal: index,
    index,
    presence: fraction,
    precipitationFraction: fraction,
    ownWind: fraction,
    wind: windSchema,
  }),
);

/** The nearest genus to each whole `type`. */
const GENUS_BY_TYPE = ["stratus", "cumulus", "cumulonimbus"];

/** `generation` counts the fronts so far. No layer turns into one from across a front, as a layer has one shape everywhere. */
export function layersOf(weather: Mix, generation: number): readonly MixedLayer[] {
  if (weather.mixed) return weather.mixed;
  const own = { ...DEFAULT_GENUS, ...layerAmountsIn(weather), genus: GENUS_BY_TYPE[Math.round(weather.type)]! };
  const layers = weather.layers?.length ? weather.layers : [{ ...own, wind: undefined }];
  const depths = layers.map((layer) => layer.cover * (layer.topMeters - layer.baseMeters) * waterOf(layer));
  const patterns = layers.map(({ cellMeters, sheet }) => `${cellMeters} ${sheet}`);
  return layers.map(({ wind, ...layer }, index) => {
    const ordinal = patterns.slice(0, index).filter((pattern) => pattern === patterns[index]).length;
    return {
      ...layer,
      key: `${patterns[index]} ${ordinal} ${generation}`,
      ordinal,
      index,
      presence: 1,
      precipitationFraction: Number(index === depths.indexOf(Math.max(...depths))),
      ownWind: Number(wind !== undefined),
      wind: [wind?.[0] ?? 0, wind?.[1] ?? 0],
    };
  });
}

/** Precipitation falls from the layer with the most water. Only a deep tower makes showers, so it counts for much more. */
const waterOf = ({ extinctionPerMeter, type, sheet }: Genus): number =>
  extinctionPerMeter * (1 + 10 * Math.max(type - 1, 0) * (1 - sheet));
