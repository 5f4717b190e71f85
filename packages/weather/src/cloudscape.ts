import { CloudField } from "./field/cloudField.ts";
import { Tangent } from "./globe/tangent.ts";
import { MOST_OWN_DECKS, ownDecksOf, type OwnDeck } from "./layers/ownDecks.ts";
import { MOST_REGION_DECKS, regionDecksOf, type RegionDeck } from "./layers/regionDecks.ts";
import { Point } from "./math.ts";
import type { CoverMap } from "./place/coverMap.ts";
import type { Places } from "./place/places.ts";
import { Zones } from "./place/zones.ts";
import type { Space, Vector } from "./space.ts";
import type { Timeline } from "./time/timeline.ts";
import { VoxelClouds } from "./voxels/voxelClouds.ts";

export const MOST_DECKS = MOST_OWN_DECKS + MOST_REGION_DECKS;

const [focus, ORIGIN] = [new Point(), new Point().setAll(0)];

/**
 * The weather at this moment, laid out over the world. The queries and the sky's passes both read this, and so agree.
 * On a globe it is laid out in a tangent plane: that under the sky's first camera, but while a query visits another place.
 */
export class Cloudscape {
  field!: CloudField;
  zones!: Zones;
  /** The weather's own, and then its regions'. */
  decks: readonly (OwnDeck | RegionDeck)[] = [];
  readonly voxelClouds = new VoxelClouds();
  /** A preset's own `cirrus` and `topMeters` at the focus. That cirrus is the same everywhere, and lies above that top. */
  cirrus = NaN;
  plainTop = NaN;

  /** There is none in a flat world. */
  readonly tangent: Tangent | undefined;

  /** The first camera's place, and the point in the plane that stands for it. */
  private readonly home = { place: new Point().setAll(0), point: new Point().setAll(0) };
  private timeline!: Timeline;
  private masses: Timeline["masses"] | undefined;
  private laidOut = NaN;

  constructor(private readonly places: Places) {
    this.tangent = places.space.figure && new Tangent();
  }

  get space(): Space {
    return this.places.space;
  }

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
    this.timeline = timeline;
    if (this.field?.seed !== seed) this.field = new CloudField(seed, this.tangent);
    if (timeline.masses !== this.masses || places.revision !== this.laidOut) {
      [this.masses, this.laidOut] = [timeline.masses, places.revision];
      this.zones = new Zones(timeline, places.regions, places.space);
      const own = ownDecksOf(timeline, this.zones, places.maps);
      this.decks = [...own, ...regionDecksOf(timeline, this.zones, own)];
    }
    ({ cirrus: this.cirrus, topMeters: this.plainTop } = timeline.current);
    this.zones.update();
    for (let i = 0; i < this.decks.length; i++) this.decks[i]!.update();
    this.field.voxels.rise = this.decks[0]!.shape.drift.y;
    this.field.cells.update(timeline);
    this.leave();
  }

  /** Gives the point at which to read the zones and the decks for a place. That holds until `leave`. */
  visit(place: Vector, result: Point): Point {
    const { tangent } = this;
    if (tangent) this.touch(tangent, place, ORIGIN);
    result.copyFrom(place);
    if (tangent) result.x = result.z = 0;
    return result;
  }

  leave(): void {
    if (this.tangent) this.touch(this.tangent, this.home.place, this.home.point);
  }

  /** Takes the first camera's place, and its `eye.position`. */
  follow(place: Vector, point: Vector): void {
    this.home.place.copyFrom(place);
    this.home.point.copyFrom(point);
    this.leave();
  }

  private touch(tangent: Tangent, place: Vector, point: Vector): void {
    const { decks, zones, timeline } = this;
    tangent.touch(place, this.space.figure!).blow(timeline.totals);
    tangent.origin.x = point.x;
    tangent.origin.y = point.z;
    focus.x = timeline.state.focus.east;
    focus.z = timeline.state.focus.north;
    tangent.project(focus, focus);
    for (let i = 0; i < zones.list.length; i++) zones.list[i]!.project(tangent);
    for (let i = 0; i < decks.length; i++) decks[i]!.project(tangent, focus);
  }
}

/** The cloudscape behind each sky's `frame.weather`, for the plugins that draw it. Its form is no part of the API. */
export const cloudscapes = new WeakMap<object, Cloudscape>();
