import { PERIODS } from "../field/constants.ts";
import { Vec4, UNBOUNDED_METERS, withMap, withThreshold, withZone, mapCoordinates } from "../field/field.generated.ts";
import type { Amounts } from "../field/field.generated.ts";
import { LayerShape } from "../field/layerShape.ts";
import { ChartLayout } from "../globe/chartLayout.ts";
import type { Survey } from "../globe/survey.ts";
import type { Tangent } from "../globe/tangent.ts";
import { hypot, Point } from "../math.ts";
import type { CoverMap } from "../place/coverMap.ts";
import type { Zones } from "../place/zones.ts";
import type { MixedLayer } from "./mixedLayer.ts";

const MOST_SHADOW_STEPS = 64;

const [level, coordinates] = [new Point(), new Point()];

export const blankAmounts = (): Amounts => ({
  ...{ cover: NaN, threshold: NaN, precipitation: NaN, base: NaN },
  ...{ top: NaN, fromFocus: NaN, outside: NaN, stride: NaN },
});

/** A layer as it is drawn and asked about. It has one shape everywhere, while its cover, rain and heights have places. */
export class Deck {
  readonly shape = new LayerShape();
  /** On a globe. */
  readonly charts = new ChartLayout();
  /** Outside all zones, and with no map. */
  readonly amounts = blankAmounts();
  /** Its cover, precipitation, base and top in each zone. */
  readonly inZones: readonly Vec4[];
  /** Where its preset holds exactly, in meters: x is east, and y north. */
  readonly focus = new Point().setAll(0);
  /** Of its clouds, in meters per second: x is east, and y north. */
  readonly velocity = new Point();
  /** Its emptiest and its fullest cover anywhere but on its map. */
  emptiest = NaN;
  fullest = NaN;
  /** The fullest outside all regions, and how far it has faded in. A map follows these. */
  readonly whole = new Point().setAll(0);
  /** The altitudes between which it lies, everywhere. */
  lowest = NaN;
  highest = NaN;
  /** Its heaviest precipitation anywhere, and the fraction of that which is snow. */
  heaviest = NaN;
  snow = NaN;
  map: CoverMap | undefined;

  constructor(
    /** What gives it its shape. */
    readonly layer: MixedLayer,
    private readonly zones: Zones,
    /** The first zone that has it, if it is not the weather's own. */
    readonly home: number | undefined,
  ) {
    this.inZones = zones.list.map(() => {
      const own = new Vec4();
      own.x = own.y = 0;
      own.z = layer.baseMeters;
      own.w = layer.topMeters;
      return own;
    });
  }

  /** Whether it has cloud anywhere. */
  get hasCloud(): boolean {
    return this.layer.extinctionPerMeter > 0 && (this.map ? this.whole.y : this.fullest) > 0;
  }

  /** Samples on a shadow's ray. One that has other heights in each region takes more, to find them. */
  get shadowSteps(): number {
    const { topMeters, baseMeters } = this.layer;
    return Math.min(
      Math.round((this.shape.shadowSteps * (this.highest - this.lowest)) / (topMeters - baseMeters)),
      MOST_SHADOW_STEPS,
    );
  }

  /** Takes its amounts outside all zones, once those inside them are written. */
  finish(cover: number, precipitation: number): void {
    const { amounts, layer, inZones } = this;
    amounts.cover = this.emptiest = this.fullest = cover;
    amounts.precipitation = this.heaviest = precipitation;
    amounts.base = this.lowest = layer.baseMeters;
    amounts.top = this.highest = layer.topMeters;
    amounts.outside = cover > 0 || this.map ? -UNBOUNDED_METERS : UNBOUNDED_METERS;
    amounts.fromFocus = amounts.stride = UNBOUNDED_METERS;
    withThreshold(amounts, amounts);
    for (let i = 0; i < inZones.length; i++) {
      const own = inZones[i]!;
      this.emptiest = Math.min(this.emptiest, own.x);
      this.fullest = Math.max(this.fullest, own.x);
      this.heaviest = Math.max(this.heaviest, own.y);
      this.lowest = Math.min(this.lowest, own.z);
      this.highest = Math.max(this.highest, own.w);
    }
  }

  /** Takes the focus as it lies in a globe's tangent plane. */
  project(tangent: Tangent, focus: Point): void {
    this.focus.copyFrom(focus);
    this.charts.fit(tangent.radius, PERIODS.STORM_METERS / this.shape.scale);
  }

  /**
   * Its amounts under a point, in meters east, up and north, as the clouds' `amountsAt` finds them. On a globe the
   * `survey` must have entered that point.
   */
  amountsAt(point: Point, survey: Survey | undefined, result: Amounts): Amounts {
    const { shape, inZones, map } = this;
    const { list, fronts } = this.zones;
    level.x = point.x;
    level.y = point.z;
    withThreshold(this.amounts, result);
    if (this.home === undefined) result.fromFocus = hypot(level.x - this.focus.x, level.y - this.focus.y);
    if (list.length === 0 && !map && !survey) return result;
    for (let i = 0; i < fronts; i++) withZone(shape, result, list[i]!, inZones[i]!, level, result);
    if (survey) survey.vary(this, result);
    else if (map) {
      const painted = map.sample(mapCoordinates(map.area, level, coordinates));
      withMap(result, map.area, coordinates, painted, this.whole, result);
    }
    for (let i = fronts; i < list.length; i++) withZone(shape, result, list[i]!, inZones[i]!, level, result);
    return withThreshold(result, result);
  }
}
