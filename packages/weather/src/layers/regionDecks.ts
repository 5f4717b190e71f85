import type { WeatherPreset } from "@welkin/settings";
import type { Zones } from "../place/zones.ts";
import type { Timeline } from "../time/timeline.ts";
import { Deck } from "./deck.ts";
import { layersOf, type MixedLayer } from "./mixedLayer.ts";

/** Regions share a deck where their layers differ only in cover. Past this many kinds, the most alike share one too. */
export const MOST_REGION_DECKS = 12;

/** A layer of a region's weather. */
interface Source {
  readonly layer: MixedLayer;
  readonly weather: WeatherPreset;
  readonly zone: number;
  /** All that a deck has only one of, on scales where 1 is another kind of cloud altogether. */
  readonly traits: readonly number[];
}

/** A layer that only regions have. Its clouds drift through them with their weather's wind. */
export class RegionDeck extends Deck {
  private readonly weather: WeatherPreset;

  constructor(
    { layer, weather, zone }: Source,
    private readonly timeline: Timeline,
    zones: Zones,
  ) {
    super(layer, zones, zone);
    const wind = windOf(layer, weather);
    this.weather = weather;
    this.snow = weather.snow;
    this.velocity.x = wind[0];
    this.velocity.y = wind[1] * timeline.north;
  }

  update(): void {
    const { shape, velocity } = this;
    const { state } = this.timeline;
    shape.drift.x = velocity.x * state.seconds;
    shape.drift.z = velocity.y * state.seconds;
    shape.update(this.layer, this.weather, state, true);
  }
}

export function regionDecksOf(timeline: Timeline, zones: Zones): RegionDeck[] {
  const sources = zones.list.flatMap(({ weather }, zone) =>
    layersOf(weather, 0)
      .filter(({ cover, bearing }) => zone >= zones.fronts && cover + bearing * weather.precipitation > 0)
      .map((layer): Source => ({ layer, weather, zone, traits: traitsOf(layer, weather) })),
  );
  const kinds = mostUnlike(sources);
  const decks = kinds.map((kind) => new RegionDeck(kind, timeline, zones));
  for (const source of sources) {
    const { layer, weather, zone } = source;
    const distances = kinds.map((kind, i) => (decks[i]!.inZones[zone]!.x > 0 ? Infinity : distance(source, kind)));
    const own = { x: layer.cover, y: layer.bearing * weather.precipitation, z: layer.baseMeters, w: layer.topMeters };
    Object.assign(decks[distances.indexOf(Math.min(...distances))]!.inZones[zone]!, own);
  }
  for (const deck of decks) deck.finish(0, 0);
  return decks;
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

const distance = (one: Source, other: Source): number =>
  Math.hypot(...one.traits.map((trait, i) => trait - other.traits[i]!));

const windOf = (layer: MixedLayer, weather: WeatherPreset): readonly [number, number] =>
  layer.ownWind > 0 ? layer.wind : weather.wind;

/** The heights count for little, as a deck can have others in each region. */
function traitsOf(layer: MixedLayer, weather: WeatherPreset): number[] {
  const { bearing, cells, rolls, fibers, softness, ice, erosion, variation } = layer;
  return [
    ...[4 * layer.sheet, layer.type, Math.log(layer.cellMeters), Math.log(layer.extinctionPerMeter + 1e-5)],
    ...[cells, rolls, fibers, softness, ice, erosion, variation, 0.1 * layer.ordinal],
    ...[layer.baseMeters / 10_000, layer.topMeters / 10_000, ...windOf(layer, weather).map((speed) => speed / 100)],
    ...[bearing * weather.instability, bearing * weather.snow, 0.1 * bearing * weather.precipitation],
  ];
}
