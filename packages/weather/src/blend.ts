import { THINNEST_LAYER_METERS, type WeatherPreset } from "@welkin/settings";
import { CALM_FRACTION } from "./field/field.generated.ts";
import type { MixedLayer } from "./layers/mixedLayer.ts";
import { smoothstep } from "./math.ts";

export type Writable<T> = { -readonly [K in keyof T]: Writable<T[K]> };

/**
 * Writes the weather that lies between two, where `weight` is that of `to`. It runs every frame, and a loop over the
 * keys would box each number on the heap. `target` may be `from`. All three are checked, so no field is missing.
 */
export function blendToRef(from: WeatherPreset, to: WeatherPreset, weight: number, target: WeatherPreset): void {
  const result = target as Writable<WeatherPreset>;
  result.cover = blend(from.cover, to.cover, weight);
  result.type = blend(from.type, to.type, weight);
  result.baseMeters = blend(from.baseMeters, to.baseMeters, weight);
  result.topMeters = blend(from.topMeters, to.topMeters, weight);
  result.extinctionPerMeter = blend(from.extinctionPerMeter, to.extinctionPerMeter, weight);
  result.erosion = blend(from.erosion, to.erosion, weight);
  result.variation = blend(from.variation, to.variation, weight);
  result.cirrus = blend(from.cirrus, to.cirrus, weight);
  result.snow = blend(from.snow, to.snow, weightByPrecipitation(from, to, weight));
  result.precipitation = blendWithDelay(from.precipitation, to.precipitation, weight);
  result.lightningPerMinute = blendWithDelay(from.lightningPerMinute, to.lightningPerMinute, weight);
  result.wind[0] = blend(from.wind[0], to.wind[0], weight);
  result.wind[1] = blend(from.wind[1], to.wind[1], weight);
  result.humidity = blend(from.humidity, to.humidity, weight);
  result.instability = blend(from.instability, to.instability, weight);
  result.systems = blend(from.systems!, to.systems!, weight);
  result.look.haze = blend(from.look.haze, to.look.haze, weight);
  result.look.fogPerMeter = blend(from.look.fogPerMeter, to.look.fogPerMeter, weight);
  result.look.fogFalloffMeters = blend(from.look.fogFalloffMeters, to.look.fogFalloffMeters, weight);
  result.look.fogBaseMeters = blend(from.look.fogBaseMeters!, to.look.fogBaseMeters!, weight);
  result.look.visibleOpticalDepth = blend(from.look.visibleOpticalDepth!, to.look.visibleOpticalDepth!, weight);
  result.look.exposureEv = blend(from.look.exposureEv, to.look.exposureEv, weight);
  // Rounding must not take a blend outside what the schema allows, or it could not be saved.
  result.topMeters = Math.max(result.topMeters, result.baseMeters + THINNEST_LAYER_METERS);
}

/** The same for two layers with one key, which have the same cells. */
export function blendLayerToRef(from: MixedLayer, to: MixedLayer, weight: number, result: Writable<MixedLayer>): void {
  result.cover = blend(from.cover, to.cover, weight);
  result.type = blend(from.type, to.type, weight);
  result.baseMeters = blend(from.baseMeters, to.baseMeters, weight);
  result.topMeters = Math.max(blend(from.topMeters, to.topMeters, weight), result.baseMeters + THINNEST_LAYER_METERS);
  result.extinctionPerMeter = blend(from.extinctionPerMeter, to.extinctionPerMeter, weight);
  result.erosion = blend(from.erosion, to.erosion, weight);
  result.variation = blend(from.variation, to.variation, weight);
  result.cells = blend(from.cells, to.cells, weight);
  result.rolls = blend(from.rolls, to.rolls, weight);
  result.fibers = blend(from.fibers, to.fibers, weight);
  result.softness = blend(from.softness, to.softness, weight);
  result.ice = blend(from.ice, to.ice, weight);
  result.presence = blend(from.presence, to.presence, weight);
  result.ownWind = blend(from.ownWind, to.ownWind, weight);
  const ofWind = result.ownWind > 0 ? Math.min((weight * to.ownWind) / result.ownWind, 1) : weight;
  result.wind[0] = blend(from.wind[0], to.wind[0], ofWind);
  result.wind[1] = blend(from.wind[1], to.wind[1], ofWind);
  result.genus = weight < 0.5 ? from.genus : to.genus;
}

/** A weight whose odds are this many times as high. It still runs from 0 to 1. */
export const withOdds = (weight: number, odds: number): number => (odds * weight) / (odds * weight + (1 - weight));

/** Exact at both ends, and where the two are equal. */
const blend = (from: number, to: number, weight: number): number => (weight < 1 ? from + (to - from) * weight : to);

/** Weights each end by how much falls there, so that a clear sky does not rain on its way to snow. */
export function weightByPrecipitation(from: WeatherPreset, to: WeatherPreset, weight: number): number {
  const coming = weight * (to.precipitation + 0.005);
  return coming / (coming + (1 - weight) * (from.precipitation + 0.005));
}

/** Clouds gather before it rains, and are still there when it has stopped. */
const blendWithDelay = (from: number, to: number, weight: number): number =>
  blend(from, to, smoothstep(0, 1 - CALM_FRACTION, to > from ? weight - CALM_FRACTION : weight));
