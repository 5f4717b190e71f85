import type { WeatherPreset } from "@welkin/settings";
import { smoothstep } from "./math.ts";

type Writable<T> = { -readonly [K in keyof T]: Writable<T[K]> };

/**
 * Writes the weather that lies `share` of the way from one to the other. It runs every frame, and a loop over the
 * keys would box each number on the heap.
 */
export function blendToRef(from: WeatherPreset, to: WeatherPreset, share: number, target: WeatherPreset): void {
  const result = target as Writable<WeatherPreset>;
  result.cover = blend(from.cover, to.cover, share);
  result.type = blend(from.type, to.type, share);
  result.baseMeters = blend(from.baseMeters, to.baseMeters, share);
  result.topMeters = blend(from.topMeters, to.topMeters, share);
  result.extinctionPerMeter = blend(from.extinctionPerMeter, to.extinctionPerMeter, share);
  result.erosion = blend(from.erosion, to.erosion, share);
  result.variation = blend(from.variation, to.variation, share);
  result.cirrus = blend(from.cirrus, to.cirrus, share);
  result.precipitation = blendFromBelow(from.precipitation, to.precipitation, share);
  result.snow = blend(from.snow, to.snow, shareOfFall(from, to, share));
  result.lightningPerMinute = blendFromBelow(from.lightningPerMinute, to.lightningPerMinute, share);
  result.wind[0] = blend(from.wind[0], to.wind[0], share);
  result.wind[1] = blend(from.wind[1], to.wind[1], share);
  result.humidity = blend(from.humidity, to.humidity, share);
  result.instability = blend(from.instability, to.instability, share);
  result.look.haze = blend(from.look.haze, to.look.haze, share);
  result.look.fogPerMeter = blend(from.look.fogPerMeter, to.look.fogPerMeter, share);
  result.look.fogFalloffMeters = blend(from.look.fogFalloffMeters, to.look.fogFalloffMeters, share);
  result.look.exposureEv = blend(from.look.exposureEv, to.look.exposureEv, share);
  // Rounding must not take a blend outside what the schema allows, or it could not be saved.
  result.topMeters = Math.max(result.topMeters, result.baseMeters + 10);
}

/** Exact at both ends, and where the two are equal. */
const blend = (from: number, to: number, share: number): number => (share < 1 ? from + (to - from) * share : to);

/** Counts each end by how much falls there, so that a clear sky does not rain on its way to snow. */
function shareOfFall(from: WeatherPreset, to: WeatherPreset, share: number): number {
  const coming = share * (to.precipitation + 0.005);
  return coming / (coming + (1 - share) * (from.precipitation + 0.005));
}

/** The share of a fade for which rain and lightning keep to its calmer end. */
const CALM_SHARE = 0.25;

/** Clouds gather before it rains, and are still there when it has stopped. */
const blendFromBelow = (from: number, to: number, share: number): number =>
  blend(from, to, smoothstep(0, 1 - CALM_SHARE, to > from ? share - CALM_SHARE : share));
