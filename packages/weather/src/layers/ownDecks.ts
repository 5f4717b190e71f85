import { MOST_LAYERS } from "@welkin/settings";
import type { Zones } from "../place/zones.ts";
import type { CoverMap } from "../place/coverMap.ts";
import type { LayerDrift } from "../time/layerDrift.ts";
import type { Timeline } from "../time/timeline.ts";
import type { AirMass } from "./airMass.ts";
import { Deck } from "./deck.ts";
import { MOST_MIXED_LAYERS, type MixedLayer } from "./mixedLayer.ts";

/** One of the weather's own layers. It follows the fade, and has a cover on each side of each front. */
export class OwnDeck extends Deck {
  /** The layer in each air mass that has it. */
  private readonly byMass: readonly (MixedLayer | undefined)[];
  private readonly drift: LayerDrift | undefined;

  constructor(
    layer: MixedLayer,
    private readonly mass: AirMass,
    private readonly timeline: Timeline,
    zones: Zones,
  ) {
    super(layer, zones, undefined);
    this.byMass = timeline.masses.map(({ layers }) => layers.find(({ key }) => key === layer.key));
    this.drift = timeline.drifts.find(({ lead }) => lead.key === layer.key);
  }

  update(): void {
    const { layer, byMass, inZones, shape, drift, whole } = this;
    const { masses, totals, state, wind, north } = this.timeline;
    for (let i = 0; i < inZones.length; i++) {
      const own = inZones[i]!;
      own.z = layer.baseMeters;
      own.w = layer.topMeters;
      // The rest are regions, which keep what they were given.
      if (i + 1 >= masses.length) continue;
      own.x = byMass[i + 1]?.cover ?? 0;
      own.y = (byMass[i + 1]?.precipitationFraction ?? 0) * masses[i + 1]!.amounts.precipitation;
    }
    whole.setAll(0);
    for (let i = 0; i < byMass.length; i++) {
      whole.x = Math.max(whole.x, byMass[i]?.cover ?? 0);
      whole.y = Math.max(whole.y, byMass[i]?.presence ?? 0);
    }
    this.finish(byMass[0]?.cover ?? 0, (byMass[0]?.precipitationFraction ?? 0) * masses[0]!.amounts.precipitation);
    this.snow = this.mass.amounts.snow;
    this.focus.x = state.focus.east;
    this.focus.y = state.focus.north;

    const elapsed = state.seconds - state.tick.start;
    this.velocity.x = wind.x + (drift?.rate.east ?? 0);
    this.velocity.y = wind.z * north + (drift?.rate.north ?? 0);
    shape.drift.x = totals.east + (drift ? drift.lead.east + drift.rate.east * elapsed : 0);
    shape.drift.z = totals.north + (drift ? drift.lead.north + drift.rate.north * elapsed : 0);
    shape.update(layer, this.mass.amounts, this.timeline, masses.length > 1);
  }
}

/** A deck for each of the weather's own layers. The newest air mass that has a layer gives its shape. */
export function ownDecksOf(timeline: Timeline, zones: Zones, maps: readonly CoverMap[]): OwnDeck[] {
  const decks = new Map<string, OwnDeck>();
  for (const mass of timeline.masses.toReversed()) {
    for (const layer of mass.layers) {
      if (!decks.has(layer.key)) decks.set(layer.key, new OwnDeck(layer, mass, timeline, zones));
    }
  }
  for (const deck of decks.values()) deck.map = maps.find(({ layer }) => layer === deck.layer.index);
  return [...decks.values()].slice(0, MOST_OWN_DECKS);
}

/** Those of a mix, and those of the weather that it fades to. */
export const MOST_OWN_DECKS = MOST_MIXED_LAYERS + MOST_LAYERS;
