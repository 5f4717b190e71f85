// The weather's clouds as a list of layers, whether or not its preset has one.
import type { Presets, WeatherPreset } from "babylon-welkin";
import type { Look } from "../design/look.ts";
import type { Stage } from "../scenes/index.ts";
import { resolved } from "./catalog.ts";
import { closeGapInMaps } from "./coverMaps.ts";

export type Layer = NonNullable<WeatherPreset["layers"]>[number];

export const MOST_LAYERS = 4;
export const HIGHEST_METERS = 20_000;
export const THINNEST_METERS = 10;

/** The genus that is nearest to each `type`. */
const BY_TYPE = ["stratus", "cumulus", "cumulonimbus"];

export const layerOf = (genus: string, presets?: Presets): Layer =>
  resolved({ layers: [{ genus }] }, presets).layers![0]!;

const [CUMULUS, CIRRUS] = [layerOf("cumulus"), layerOf("cirrus")];

export function layersIn(weather: WeatherPreset): readonly Layer[] {
  if (weather.layers) return weather.layers;
  const { cover, type, baseMeters, topMeters, extinctionPerMeter, erosion, variation, cirrus } = weather;
  const own = { cover, type, baseMeters, topMeters, extinctionPerMeter, erosion, variation };
  return [
    ...(cover > 0 ? [{ ...CUMULUS, ...own, genus: BY_TYPE[Math.round(type)]! }] : []),
    ...(cirrus > 0 ? [{ ...CIRRUS, cover: cirrus }] : []),
  ];
}

export function changeLayer({ sky }: Stage, look: Look, index: number, changes: Partial<Layer>): void {
  const layers = layersIn(look.weather.fade.to);
  sky.weather.adjust({ layers: layers.with(index, { ...layers[index]!, ...changes }) });
}

export function removeLayer(stage: Stage, look: Look, index: number): void {
  stage.sky.weather.adjust({ layers: layersIn(look.weather.fade.to).toSpliced(index, 1) });
  closeGapInMaps(stage, look, index);
}

/** The heights of a layer whose base is moved, as far as there is room. */
export function movedTo({ baseMeters, topMeters }: Layer, meters: number): Partial<Layer> {
  const thickness = topMeters - baseMeters;
  const base = Math.min(Math.max(meters, 0), HIGHEST_METERS - thickness);
  return { baseMeters: base, topMeters: base + thickness };
}
