import type { WeatherPreset } from "@welkin/settings";
import type { Zones } from "../place/zones.ts";
import type { Timeline } from "../time/timeline.ts";
import { Deck } from "./deck.ts";
import { layersOf, type MixedLayer } from "./mixedLayer.ts";

/** Layers share a deck where they differ only in cover. Past this many kinds in regions, the most alike share one too. */
export const MOST_REGION_DECKS = 12;

/** A layer of a region's weather. */
interface Source {
  readonly layer: MixedLayer;
  readonly weather: WeatherPreset;
  readonly zone: number;
  /** All that a deck has only one of, on scales where 1 is another kind of cloud altogether. */
  readonly traits: readonly number[];
}

/** A layer that only regions have. Its clouds drift through them with the air, or with a wind of their own. */
export class RegionDeck extends Deck {
  private readonly weather: WeatherPreset;

  constructor(
    { layer, weather, zone }: Source,
    private readonly timeline: Timeline,
    zones: Zones,
  ) {
    super(layer, zones, zone);
    this.weather = weather;
    this.snow = weather.snow;
  }

  update(): void {
    const { layer, shape, velocity } = this;
    const { state, totals, wind, north } = this.timeline;
    const hasWind = layer.ownWind > 0;
    velocity.x = hasWind ? layer.wind[0] : wind.x;
    velocity.y = north * (hasWind ? layer.wind[1] : wind.z);
    shape.drift.x = hasWind ? velocity.x * state.seconds : totals.east;
    shape.drift.z = hasWind ? velocity.y * state.seconds : totals.north;
    shape.update(layer, this.weather, state, true);
  }
}

/** Gives each layer of each region to one of the weather's own decks, if one is its like, and returns decks for the rest. */
export function regionDecksOf(timeline: Timeline, zones: Zones, own: readonly Deck[]): RegionDeck[] {
  const all = zones.list.flatMap(({ weather }, zone) =>
    (zone < zones.fronts ? [] : layersOf(weather, 0))
      .filter(({ cover, bearing }) => cover + bearing * weather.precipitation > 0)
      .map((layer): Source => ({ layer, weather, zone, traits: traitsOf(layer, weather) })),
  );
  const sources: Source[] = [];
  for (const source of all) {
    const like = own.find((deck) => staysLike(deck, source, timeline));
    if (like) give(source, like);
    else sources.push(source);
  }
  const kinds = mostUnlike(sources);
  const decks = kinds.map((kind) => new RegionDeck(kind, timeline, zones));
  for (const source of sources) {
    const distances = kinds.map((kind, i) =>
      decks[i]!.inZones[source.zone]!.x > 0 ? Infinity : distance(source, kind),
    );
    give(source, decks[distances.indexOf(Math.min(...distances))]!);
  }
  for (const deck of decks) deck.finish(0, 0);
  return decks;
}

function give({ layer, weather, zone }: Source, deck: Deck): void {
  const own = { x: layer.cover, y: layer.bearing * weather.precipitation, z: layer.baseMeters, w: layer.topMeters };
  Object.assign(deck.inZones[zone]!, own);
}

/** Whether a deck has a source's very clouds until the next command. A deck for the source would show the same ones. */
function staysLike({ layer: { key } }: Deck, source: Source, { state, drifts }: Timeline): boolean {
  const { from, to, start, seconds, fronts, generation } = state.fade;
  const ends = state.seconds < start + seconds ? [from, to] : [to];
  const isLike = (weather: WeatherPreset): boolean =>
    layersOf(weather, generation).some(
      (layer) => layer.key === key && distance({ traits: traitsOf(layer, weather) }, source) === 0,
    );
  return fronts.length === 0 && !drifts.some(({ lead }) => lead.key === key) && ends.every(isLike);
}

/** Farthest-point sampling, which ends early once every source has its like. */
function mostUnlike(sources: readonly Source[]): Source[] {
  const chosen: Source[] = [];
  let gaps = sources.map(() => Infinity);
  for (let i = 0; i < MOST_REGION_DECKS && Math.max(...gaps) > 0; i++) {
    const next = sources[gaps.indexOf(Math.max(...gaps))]!;
    chosen.push(next);
    gaps = gaps.map((gap, j) => Math.min(gap, distance(sources[j]!, next)));
  }
  return chosen;
}

const distance = (one: Pick<Source, "traits">, other: Source): number =>
  Math.hypot(...one.traits.map((trait, i) => trait - other.traits[i]!));

/** The heights and the precipitation count for little, as a deck can have others in each region. */
function traitsOf(layer: MixedLayer, weather: WeatherPreset): number[] {
  const { bearing, cells, rolls, fibers, softness, ice, erosion, variation } = layer;
  return [
    ...[4 * layer.sheet, layer.type, Math.log(layer.cellMeters), Math.log(layer.extinctionPerMeter + 1e-5)],
    ...[cells, rolls, fibers, softness, ice, erosion, variation, 0.1 * layer.ordinal, weather.systems ?? 0],
    ...[
      layer.baseMeters / 10_000,
      layer.topMeters / 10_000,
      0.1 * layer.ownWind,
      ...layer.wind.map((speed) => speed / 100),
    ],
    ...[bearing * weather.instability, bearing * weather.snow, 0.1 * bearing * weather.precipitation],
  ];
}
