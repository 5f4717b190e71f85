import type { WeatherPreset } from "@welkin/settings";
import { blendToRef } from "../blend.ts";
import { groundWithZone, zoneWeightAt, type Vec2 } from "../field/field.generated.ts";
import { mix, Point, saturate } from "../math.ts";
import type { Space } from "../space.ts";
import { MOST_FRONTS } from "../time/fronts.ts";
import { steadySnowCover, steadyWetness } from "../time/rates.ts";
import type { Timeline } from "../time/timeline.ts";
import type { Region } from "./region.ts";
import { MOST_REGIONS } from "./regionState.ts";
import { Zone } from "./zone.ts";

export const MOST_ZONES = MOST_FRONTS + MOST_REGIONS;

const level = new Point();

/** The weather from place to place, but for its clouds. Points are meters east, above sea level and north. */
export class Zones {
  /** In the order in which they are laid over each other: the fronts, and then the regions. */
  readonly list: readonly Zone[];
  readonly fronts: number;
  /** The wetness and the snow cover outside them all. */
  readonly ground = new Point();

  constructor(
    private readonly timeline: Timeline,
    regions: readonly Region[],
    private readonly space: Space,
  ) {
    const { fronts } = timeline.state.fade;
    this.fronts = fronts.length;
    this.list = [
      ...fronts.map((front, i) => new Zone(front, timeline.masses[i + 1]!.amounts)),
      ...regions.map(({ state }) => new Zone(state, state.weather)),
    ];
  }

  /** Catches up with the timeline. */
  update(): void {
    const { timeline, list } = this;
    const { masses } = timeline;
    this.groundUnder(masses[0]!.amounts, true, this.ground);
    for (let i = 0; i < list.length; i++) {
      const zone = list[i]!;
      zone.update(timeline.state, i < this.fronts ? masses[i]!.amounts : timeline.current, this.space);
      this.groundUnder(zone.weather, i < this.fronts, zone.ground);
    }
  }

  /**
   * The weather's amounts at a point. They are written to `result`, unless they are the same everywhere. The zones
   * count for the fraction `nearness`.
   */
  weatherAt(point: Point, result: WeatherPreset, nearness = 1): WeatherPreset {
    const { list, timeline } = this;
    if (list.length === 0) return timeline.current;
    const { amounts } = timeline.masses[0]!;
    blendToRef(amounts, amounts, 1, result);
    level.x = point.x;
    level.y = point.z;
    for (let i = 0; i < list.length; i++) {
      const weight = zoneWeightAt(list[i]!, level);
      if (weight > 0) blendToRef(result, list[i]!.weather, weight, result);
    }
    if (nearness < 1) blendToRef(result, timeline.current, 1 - nearness, result);
    return result;
  }

  /** The wetness and the snow cover at a point. */
  groundAt(point: Point, result: Vec2): Vec2 {
    level.x = point.x;
    level.y = point.z;
    result.x = this.ground.x;
    result.y = this.ground.y;
    for (let i = 0; i < this.list.length; i++) groundWithZone(result, this.list[i]!, level, result);
    return result;
  }

  /** The strikes a minute of the weather's own at a point. A region has none of those, and makes its own. */
  lightningAt({ x, z }: Point): number {
    return this.list.reduce(
      (rate, zone, i) =>
        mix(rate, i < this.fronts ? zone.weather.lightningPerMinute : 0, zoneWeightAt(zone, { x, y: z })),
      this.timeline.masses[0]!.amounts.lightningPerMinute,
    );
  }

  /**
   * The ground is followed through time only at the focus. Elsewhere it is as the weather there would leave it. On the
   * sides of a front it also `lags` behind that as much as it does at the focus, so that a front leaves no seam.
   */
  private groundUnder(weather: WeatherPreset, lags: boolean, result: Vec2): void {
    const { totals, current, state } = this.timeline;
    const lagsWet = lags || state.ground.wetness !== "auto";
    const lagsSnowy = lags || state.ground.snowCover !== "auto";
    const wetter = state.ground.wetness === "auto" ? steadyWetness(weather) - (lags ? steadyWetness(current) : 0) : 0;
    const snowier =
      state.ground.snowCover === "auto" ? steadySnowCover(weather) - (lags ? steadySnowCover(current) : 0) : 0;
    result.x = saturate((lagsWet ? totals.wetness : 0) + wetter);
    result.y = saturate((lagsSnowy ? totals.snowCover : 0) + snowier);
  }
}
