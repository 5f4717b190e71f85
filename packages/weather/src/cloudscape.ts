import { CloudField } from "./field/cloudField.ts";
import { MOST_OWN_DECKS, ownDecksOf, type OwnDeck } from "./layers/ownDecks.ts";
import { MOST_REGION_DECKS, regionDecksOf, type RegionDeck } from "./layers/regionDecks.ts";
import type { CoverMap } from "./place/coverMap.ts";
import type { Places } from "./place/places.ts";
import { Zones } from "./place/zones.ts";
import type { Timeline } from "./time/timeline.ts";
import { VoxelClouds } from "./voxels/voxelClouds.ts";

export const MOST_DECKS = MOST_OWN_DECKS + MOST_REGION_DECKS;

/** The weather at this moment, laid out over the world. The queries and the sky's passes both read this, and so agree. */
export class Cloudscape {
  field!: CloudField;
  zones!: Zones;
  /** The weather's own, and then its regions'. */
  decks: readonly (OwnDeck | RegionDeck)[] = [];
  readonly voxelClouds = new VoxelClouds();
  /** A preset's own `cirrus` and `topMeters` at the focus. That cirrus is the same everywhere, and lies above that top. */
  cirrus = NaN;
  plainTop = NaN;

  private masses: Timeline["masses"] | undefined;
  private laidOut = NaN;

  constructor(private readonly places: Places) {}

  get maps(): readonly CoverMap[] {
    return this.places.maps;
  }

  /** Counts the times that a region or a map came or went. */
  get revision(): number {
    return this.places.revision;
  }

  /** Catches up with a timeline. */
  update(timeline: Timeline): void {
    const { places } = this;
    const { seed } = timeline.state;
    if (this.field?.seed !== seed) this.field = new CloudField(seed);
    if (timeline.masses !== this.masses || places.revision !== this.laidOut) {
      [this.masses, this.laidOut] = [timeline.masses, places.revision];
      this.zones = new Zones(timeline, places.regions);
      const own = ownDecksOf(timeline, this.zones, places.maps);
      this.decks = [...own, ...regionDecksOf(timeline, this.zones, own)];
    }
    ({ cirrus: this.cirrus, topMeters: this.plainTop } = timeline.current);
    this.zones.update();
    for (let i = 0; i < this.decks.length; i++) this.decks[i]!.update();
    this.field.cells.update(timeline.totals, timeline.current);
  }
}

/** The cloudscape behind each sky's `frame.weather`, for the plugins that draw it. Its form is no part of the API. */
export const cloudscapes = new WeakMap<object, Cloudscape>();
