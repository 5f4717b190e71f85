import type { WeatherPreset } from "@welkin/settings";
import type { Zones } from "../place/zones.ts";
import type { Timeline } from "../time/timeline.ts";
import { Deck } from "./deck.ts";
import { layersOf, type MixedLayer } from "./mixedLayer.ts";

/** Layers share a deck where they differ only in cover. Past this many kinds in regions, the most alike share one too. */
export const MOST_REGION_DECKS = 12;

/** A layer in its weather. */
interface Kind {
  readonly layer: MixedLayer;
  readonly weather: WeatherPreset;
  /** All that a deck has only one of, on scales where 1 is another kind of cloud altogether. */
  readonly traits: readonly number[];
}

/** That of a region. */
interface Source extends Kind {
  readonly zone: number;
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
    shape.update(layer, this.weather, this.timeline, true);
  }
}

/** Gives each layer of each region to one of the weather's own decks, if one is its like, and returns decks for the rest. */
export function regionDecksOf(timeline: Timeline, zones: Zones, own: readonly Deck[]): RegionDeck[] {
  const all = zones.list.flatMap(({ weather }, zone) =>
    (zone < zones.fronts ? [] : kindsOf(weather)).map((kind): Source => ({ ...kind, zone })),
  );
  if (all.length === 0) return [];
  const steady = own.map((deck) => steadyKindOf(deck, timeline));
  const sources: Source[] = [];
  for (const source of all) {
    // A deck for the source would show the very same clouds.
    const like = own.find((_, i) => steady[i] && distance(steady[i], source) === 0);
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
  const own = {
    x: layer.cover,
    y: layer.precipitationFraction * weather.precipitation,
    z: layer.baseMeters,
    w: layer.topMeters,
  };
  Object.assign(deck.inZones[zone]!, own);
}

/** Any command lays the decks out again, and may come in every frame. A region's weather is never changed in place. */
const knownKinds = new WeakMap<WeatherPreset, readonly Kind[]>();

/** Of the layers that have cloud or precipitation. */
function kindsOf(weather: WeatherPreset): readonly Kind[] {
  if (!knownKinds.has(weather)) {
    const layers = layersOf(weather, 0).filter(
      ({ cover, precipitationFraction }) => cover + precipitationFraction * weather.precipitation > 0,
    );
    knownKinds.set(
      weather,
      layers.map((layer) => kindOf(layer, weather)),
    );
  }
  return knownKinds.get(weather)!;
}

/** What one of the weather's own decks is, if it stays that until the next command, and moves with the air. */
function steadyKindOf({ layer: { key } }: Deck, { state, drifts }: Timeline): Kind | undefined {
  const { from, to, start, seconds, fronts, generation } = state.fade;
  if (fronts.length > 0 || drifts.some(({ lead }) => lead.key === key)) return undefined;
  const [first, last] = [state.seconds < start + seconds ? from : to, to].map((weather) => {
    const layer = layersOf(weather, generation).find((each) => each.key === key);
    return layer && kindOf(layer, weather);
  });
  return first && last && distance(first, last) === 0 ? last : undefined;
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

/** Squared. */
function distance({ traits }: Kind, other: Kind): number {
  let sum = 0;
  for (let i = 0; i < traits.length; i++) sum += (traits[i]! - other.traits[i]!) ** 2;
  return sum;
}

const kindOf = (layer: MixedLayer, weather: WeatherPreset): Kind => ({
  layer,
  weather,
  traits: traitsOf(layer, weather),
});

/** The heights and the precipitation count for little, as a deck can have others in each region. */
function traitsOf(layer: MixedLayer, weather: WeatherPreset): number[] {
  const { precipitationFraction, cells, rolls, fibers, softness, ice, erosion, variation } = layer;
  return [
    ...[4 * layer.sheet, layer.type, Math.log(layer.cellMeters), Math.log(layer.extinctionPerMeter + 1e-5)],
    ...[cells, rolls, fibers, softness, ice, erosion, variation, 0.1 * layer.ordinal, weather.systems ?? 0],
    ...[
      layer.baseMeters / 10_000,
      layer.topMeters / 10_000,
      0.1 * layer.ownWind,
      ...layer.wind.map((speed) => speed / 100),
    ],
    ...[
      precipitationFraction * weather.instability,
      precipitationFraction * weather.snow,
      0.1 * precipitationFraction * weather.precipitation,
    ],
  ];
}
