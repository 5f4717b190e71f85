import type { WeatherPreset } from "@welkin/settings";
import type { ZoneTerms } from "../field/field.generated.ts";
import { handoverOdds } from "../layers/airMass.ts";
import { cos, max, min, Point, sin } from "../math.ts";
import { leastWeightOf, mostWeightOf, type Front } from "../time/fronts.ts";
import { DRY_SECONDS } from "../time/rates.ts";
import { eastAt, northAt, type RegionState } from "./regionState.ts";

/** An edge is at least this wide, so that its weight has a slope. */
const SHARPEST_EDGE_METERS = 1;
const DEGREE = Math.PI / 180;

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

  constructor(
    readonly source: Front | RegionState,
    /** The weather that holds in it. */
    readonly weather: WeatherPreset,
  ) {}

  /** `under` is the weather that it lies over, and `north` the sign of the scene's z toward the north. */
  update(clock: { readonly seconds: number }, under: WeatherPreset, north: number): void {
    const { source, center } = this;
    const now = clock.seconds;
    this.odds.x = handoverOdds(under.cover);
    this.odds.y = 1 / handoverOdds(this.weather.cover);
    if ("ahead" in source) {
      const { heading } = this;
      const traveled = source.metersPerSecond * (now - source.start - source.seconds);
      heading.x = -sin(source.fromAzimuth * DEGREE);
      heading.y = -cos(source.fromAzimuth * DEGREE);
      center.x = source.east + heading.x * traveled;
      center.y = source.north + heading.y * traveled;
      this.edge = max(source.metersPerSecond * source.seconds, SHARPEST_EDGE_METERS);
      this.limits.x = leastWeightOf(source, now);
      this.limits.y = mostWeightOf(source, now);
    } else {
      const seconds = min(now - source.movingSince, DRY_SECONDS);
      center.x = eastAt(source, now);
      center.y = northAt(source, now, north);
      this.trail.x = -seconds * source.velocity[0];
      this.trail.y = -seconds * source.velocity[1] * north;
      this.radius = source.radiusMeters;
      this.edge = max(source.edgeMeters, SHARPEST_EDGE_METERS);
      this.limits.y = source.strength;
    }
  }
}
