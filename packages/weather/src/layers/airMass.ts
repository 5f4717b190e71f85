import { isSame, totalCover, type WeatherPreset } from "@welkin/settings";
import { blendLayerToRef, blendToRef, weightByPrecipitation, withOdds, type Writable } from "../blend.ts";
import { layersOf, MOST_MIXED_LAYERS, type Mix, type MixedLayer } from "./mixedLayer.ts";

/**
 * A layer comes sooner, and goes later, the more cover it takes over from or hands on, so that one overcast gives way to
 * another with no gap between. At 1 their cover together would hold exactly, but a closed layer would come at a stroke.
 */
const HANDOVER = 0.9;

/** The odds by which a layer comes sooner in place of this cover. One that gives way to it has their inverse. */
export const handoverOdds = (cover: number): number => 1 / (1 - HANDOVER * cover);

/** A layer's two ends, of which one may be missing. */
interface Change {
  readonly from: MixedLayer | undefined;
  readonly to: MixedLayer | undefined;
}

/** The weather on one side of all fronts, as it fades from one mix to another. */
export class AirMass {
  readonly amounts: WeatherPreset;
  readonly layers: readonly MixedLayer[];
  private readonly changes: readonly Change[];
  private readonly odds: { readonly coming: number; readonly going: number };

  constructor(
    private readonly from: Mix,
    private readonly to: WeatherPreset,
    private readonly generation: number,
  ) {
    const [old, next] = [layersOf(from, generation), layersOf(to, generation)];
    const going = old.filter(({ key }) => !next.some((layer) => layer.key === key));
    this.changes = [
      ...next.map((layer) => ({ from: old.find(({ key }) => key === layer.key), to: layer })),
      ...going.map((layer) => ({ from: layer, to: undefined })),
    ];
    const coming = this.changes.flatMap(({ from, to }) => (from ? [] : [to!]));
    this.odds = { coming: handoverOdds(totalCover(going)), going: 1 / handoverOdds(totalCover(coming)) };
    this.layers = this.changes.map(({ from, to }) => structuredClone((to ?? from)!));
    this.amounts = amountsOf(to);
  }

  /** `weight` is that of the weather that it goes to. */
  blend(weight: number): void {
    const { changes, odds } = this;
    blendToRef(this.from, this.to, weight, this.amounts);
    const ofRain = weightByPrecipitation(this.from, this.to, weight);
    for (let i = 0; i < changes.length; i++) {
      const { from, to } = changes[i]!;
      const layer = this.layers[i] as Writable<MixedLayer>;
      if (from && to) {
        blendLayerToRef(from, to, weight, layer);
      } else {
        const part = to ? withOdds(weight, odds.coming) : 1 - withOdds(weight, odds.going);
        layer.cover = part * (to ?? from)!.cover;
        layer.presence = part * (to ?? from)!.presence;
      }
      const [before, after] = [from?.precipitationFraction ?? 0, to?.precipitationFraction ?? 0];
      layer.precipitationFraction = before === after ? after : before * (1 - ofRain) + after * ofRain;
    }
  }

  /** A copy of it as it is now. With `spellsOut` it lists its layers even where its other fields tell them. */
  stopped(spellsOut = false): Mix {
    const present = this.layers.filter(({ presence }) => presence > 0);
    // Fades that are interrupted again and again leave traces of ever more layers. The faintest are dropped.
    const kept = present.toSorted((one, other) => other.cover - one.cover).slice(0, MOST_MIXED_LAYERS);
    const mixed = structuredClone(present.filter((layer) => kept.includes(layer)));
    const amounts = structuredClone(this.amounts);
    const [told] = layersOf(amounts, this.generation);
    const isTold = !spellsOut && mixed.length === 1 && isSame({ ...told, ...mixed[0], genus: told!.genus }, told!);
    return isTold ? amounts : { ...amounts, mixed };
  }
}

/** A copy with only the fields that blend. */
export function amountsOf(weather: WeatherPreset): WeatherPreset {
  const fields = Object.entries(weather).filter(([name]) => name !== "layers" && name !== "visibilityMeters");
  return structuredClone(Object.fromEntries(fields)) as WeatherPreset;
}
