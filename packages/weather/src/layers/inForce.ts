import { MOST_LAYERS, type CloudLayer } from "@welkin/settings";
import { mix } from "../math.ts";
import type { AirMass } from "./airMass.ts";
import type { MixedLayer } from "./mixedLayer.ts";

/**
 * The layers at a place as a preset has them, for `weather.current`: the fullest four, from the lowest up.
 * `weights` holds, for each air mass, how far it has taken over there from those before it.
 */
export function layersInForce(masses: readonly AirMass[], weights: readonly number[]): CloudLayer[] {
  const byKey = new Map<string, MixedLayer>();
  masses.forEach(({ layers }, i) => {
    const weight = weights[i]!;
    for (const [key, layer] of byKey) {
      byKey.set(key, { ...layer, cover: layer.cover * (1 - weight), presence: layer.presence * (1 - weight) });
    }
    for (const layer of layers) {
      const { cover = 0, presence = 0 } = byKey.get(layer.key) ?? {};
      const sums = { cover: Math.min(cover + weight * layer.cover, 1), presence: presence + weight * layer.presence };
      byKey.set(layer.key, { ...layer, ...sums });
    }
  });
  const wind = masses.at(-1)!.amounts.wind;
  return [...byKey.values()]
    .filter(({ presence }) => presence > 0)
    .sort((one, other) => other.cover - one.cover)
    .slice(0, MOST_LAYERS)
    .sort((one, other) => one.baseMeters - other.baseMeters)
    .map((layer) => asPreset(layer, wind));
}

const MIXED_ONLY = ["key", "ordinal", "index", "presence", "precipitationFraction", "ownWind", "wind"];

function asPreset(layer: MixedLayer, [x, z]: readonly [number, number]): CloudLayer {
  const { wind, ownWind } = layer;
  const fields = Object.fromEntries(Object.entries(layer).filter(([name]) => !MIXED_ONLY.includes(name)));
  return {
    ...fields,
    ...(ownWind > 0 && { wind: [mix(x, wind[0], ownWind), mix(z, wind[1], ownWind)] }),
  } as CloudLayer;
}
