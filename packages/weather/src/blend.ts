import { THINNEST_LAYER_METERS, type WeatherPreset } from "@welkin/settings";
import { smoothstep } from "./math.ts";

type Writable<T> = { -readonly [K in keyof T]: Writable<T[K]> };

/**
 * Writes the weather that lies between two, where `weight` is that of `to`. It runs every frame, and a loop over the
 * keys would box each number on the heap.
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
  result.precipitation = blendWithDelay(from.precipitation, to.precipitation, weight);
  result.snow = blend(from.snow, to.snow, weightByPrecipitation(from, to, weight));
  result.lightningPerMinute = blendWithDelay(from.lightningPerMinute, to.lightningPerMinute, weight);
  result.wind[0] = blend(from.wind[0], to.wind[0], weight);
  result.wind[1] = blend(from.wind[1], to.wind[1], weight);
  result.humidity = blend(from.humidity, to.humidity, weight);
  result.instability = blend(from.instability, to.instability, weight);
  result.look.haze = blend(from.look.haze, to.look.haze, weight);
  result.look.fogPerMeter = blend(from.look.fogPerMeter, to.look.fogPerMeter, weight);
  result.look.fogFalloffMeters = blend(from.look.fogFalloffMeters, to.look.fogFalloffMeters, weight);
  result.look.exposureEv = blend(from.look.exposureEv, to.look.exposureEv, weight);
  // Rounding must not take a blend outside what the schema allows, or it could not be saved.
  result.topMeters = Math.max(result.topMeters, result.baseMeters + THINNEST_LAYER_METERS);
}

/** Exact at both ends, and where the two are equal. */
const blend = (from: number, to: number, weight: number): number => (weight < 1 ? from + (to - from) * weight : to);

/** Weights each end by how much falls there, so that a clear sky does not rain on its way to snow. */
function weightByPrecipitation(from: WeatherPreset, to: WeatherPreset, weight: number): number {
  const coming = weight * (to.precipitation + 0.005);
  return coming / (coming + (1 - weight) * (from.precipitation + 0.005));
}

/** The fraction of a fade for which rain and lightning keep to its calmer end. */
const CALM_FRACTION = 0.25;

/** Clouds gather before it rains, and are still there when it has stopped. */
const blendWithDelay = (from: number, to: number, weight: number): number =>
  blend(from, to, smoothstep(0, 1 - CALM_FRACTION, to > from ? weight - CALM_FRACTION : weight));
