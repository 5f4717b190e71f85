import type { WeatherPreset } from "@welkin/settings";
import type { ZoneTerms } from "../field/field.generated.ts";
import { Tangent } from "../globe/tangent.ts";
import { handoverOdds } from "../layers/airMass.ts";
import { cos, DEGREE, max, Point, sin } from "../math.ts";
import type { Space } from "../space.ts";
import { leastWeightOf, mostWeightOf, type Front } from "../time/fronts.ts";
import { DRY_SECONDS } from "../time/rates.ts";
import { centerAt, type RegionState } from "./regionState.ts";

/** An edge is at least this wide, so that its weight has a slope. */
const SHARPEST_EDGE_METERS = 1;

const start = new Tangent();

/** A region or the land behind a front, as `zone.wgsl` reads it. In each vector x is east, and y north. */
export class Zone implements ZoneTerms {
  /** Of a region, or a point on a front's trailing edge, in meters. */
  readonly center = new Point();
  /** The way that a front moves. */
  readonly heading = new Point().setAll(0);
  /** From a region's center back to where the ground that it passed over has recovered. */
  readonly trail = new Point().setAll(0);
  /** Its wetness, and its snow cover. */
  readonly ground = new Point();
  /** The least and the most weight that it has anywhere. */
  readonly limits = new Point().setAll(0);
  /** By which its own layers come sooner across its edge, and those under it go sooner. */
  readonly odds = new Point();
  /** Zero for a front. */
  radius = 0;
  edge = NaN;
  /** The places of a region and of its trail's end, and the meters that a front's trailing edge has come. */
  private readonly place = new Point();
  private readonly trailEnd = new Point();
  private traveled = NaN;

  constructor(
    readonly source: Front | RegionState,
    /** The weather that holds in it. */
    readonly weather: WeatherPreset,
  ) {}

  /** `under` is the weather that it lies over. */
  update(clock: { readonly seconds: number }, under: WeatherPreset, space: Space): void {
    const { source, center, place } = this;
    const now = clock.seconds;
    this.odds.x = handoverOdds(under.cover);
    this.odds.y = 1 / handoverOdds(this.weather.cover);
    if ("ahead" in source) {
      const { heading } = this;
      this.traveled = source.metersPerSecond * (now - source.start - source.seconds);
      heading.x = -sin(source.fromAzimuth * DEGREE);
      heading.y = -cos(source.fromAzimuth * DEGREE);
      center.x = source.east + heading.x * this.traveled;
      center.y = source.north + heading.y * this.traveled;
      this.edge = max(source.metersPerSecond * source.seconds, SHARPEST_EDGE_METERS);
      this.limits.x = leastWeightOf(source, now);
      this.limits.y = mostWeightOf(source, now);
    } else {
      centerAt(source, now, space, place);
      centerAt(source, max(source.movingSince, now - DRY_SECONDS), space, this.trailEnd);
      center.x = place.x;
      center.y = place.z;
      this.trail.x = this.trailEnd.x - place.x;
      this.trail.y = this.trailEnd.z - place.z;
      this.radius = source.radiusMeters;
      this.edge = max(source.edgeMeters, SHARPEST_EDGE_METERS);
      this.limits.y = source.strength;
    }
  }

  /** Lays it into a globe's tangent plane, where it is exact at the point of contact. */
  project(tangent: Tangent): void {
    if ("ahead" in this.source) this.projectFront(this.source, tangent);
    else this.projectRegion(this.source, tangent);
  }

  /** A stereographic projection leaves a circle a circle, though with another center. */
  private projectRegion({ radiusMeters, edgeMeters }: RegionState, tangent: Tangent): void {
    const { center, trail } = this;
    const { x, y, z: radians } = tangent.courseTo(this.place, center);
    const near = tangent.metersAt(radians - radiusMeters / tangent.radius);
    const far = tangent.metersAt(radians + radiusMeters / tangent.radius);
    this.radius = max((far - near) / 2, SHARPEST_EDGE_METERS);
    this.edge = max(
      near - tangent.metersAt(radians - (radiusMeters + edgeMeters) / tangent.radius),
      SHARPEST_EDGE_METERS,
    );
    center.x = tangent.origin.x + (x * (near + far)) / 2;
    center.y = tangent.origin.y + (y * (near + far)) / 2;
    tangent.project(this.trailEnd, trail);
    trail.x -= tangent.origin.x + x * tangent.metersAt(radians);
    trail.y -= tangent.origin.y + y * tangent.metersAt(radians);
  }

  /** A front starts as a great circle, and moves toward that one's pole. */
  private projectFront({ east, north, fromAzimuth }: Front, tangent: Tangent): void {
    const { center, heading, place } = this;
    const quarter = (Math.PI / 2) * tangent.radius;
    place.x = east;
    place.z = north;
    start.touch(place, { radiusMeters: tangent.radius, flattening: 0 });
    start.reach(-quarter * sin(fromAzimuth * DEGREE), -quarter * cos(fromAzimuth * DEGREE), place);
    const ahead = quarter - tangent.radius * tangent.courseTo(place, heading).z - this.traveled;
    center.x = tangent.origin.x - ahead * heading.x;
    center.y = tangent.origin.y - ahead * heading.y;
  }
}
