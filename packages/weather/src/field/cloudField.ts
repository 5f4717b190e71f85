import { max, min, mix, Point, saturate, smoothstep, sqrt } from "../math.ts";
import type { Timeline } from "../timeline.ts";
import { Cells } from "./cells.ts";
import { PERIODS, SHAPING } from "./constants.ts";
import { LayerShape, UPDRAFT } from "./layerShape.ts";
import { Noises } from "./noises.ts";

const { TOWER_RELIEF, BILLOW_RELIEF, DETAIL_RELIEF, RIM_LOSS, ANVIL_COVER, VARIED_METERS, FOCUS_METERS } = SHAPING;

const [scratch, rising] = [new Point(), new Point()];

/**
 * The cloud layer on the CPU. It follows the clouds' `layer.wgsl` line for line, which explains the terms, down to
 * the first level of detail. Points are meters east, above sea level and north. Results are left in fields.
 */
export class CloudField {
  readonly shape = new LayerShape();
  readonly cells: Cells;
  /** Roughly the meters inside the nearest cloud, and those over which its density rises to full. */
  depth = NaN;
  rim = NaN;
  /** How far the field is over its threshold, and the share of the weather's precipitation that falls there. */
  excess = NaN;
  rain = NaN;

  private tables: Noises | undefined;
  private readonly warp = new Point();
  private threshold = NaN;
  private nearFocus = NaN;
  private maturity = NaN;
  private firmness = NaN;

  constructor(private readonly timeline: Timeline) {
    this.cells = new Cells(timeline.state.seed);
  }

  /** Catches up with the timeline. */
  update(): void {
    this.shape.update(this.timeline.current);
    this.cells.update(this.timeline.totals, this.timeline.current);
  }

  /** Reads what changes only over tens of kilometers. The other readings hold near the last point given to this. */
  enterRegion(point: Point): this {
    const { totals, current, state } = this.timeline;
    scratch.x = point.x - totals.east;
    scratch.z = point.z - totals.north;
    const wide = this.noises.field.sample(scratch, PERIODS.REGION_METERS);
    const fromFocus = sqrt((point.x - state.focus.east) ** 2 + (point.z - state.focus.north) ** 2);
    const variety = current.variation * smoothstep(0.15 * VARIED_METERS, VARIED_METERS, fromFocus);
    this.nearFocus = 1 - smoothstep(0.2 * FOCUS_METERS, FOCUS_METERS, fromFocus);
    this.warp.x = 5000 * wide.g - totals.east;
    this.warp.z = 5000 * wide.b - totals.north;
    this.threshold =
      this.shape.threshold +
      variety * (1.1 * wide.b + 0.6 * wide.a + 0.5 * wide.g) -
      this.shape.focusLift * this.nearFocus;
    return this;
  }

  /** Finds `excess` and `rain`, which hold at every altitude. */
  readColumn(point: Point): this {
    const { shape } = this;
    const { topMeters, baseMeters } = this.timeline.current;
    scratch.x = point.x + this.warp.x;
    scratch.z = point.z + this.warp.z;
    const field = this.noises.field.sample(scratch, PERIODS.FIELD_METERS);
    this.excess = field.r * shape.cumulus + field.g * shape.sheets - this.threshold;
    this.maturity = 0;
    this.rain = 1;
    if (shape.storms === 0) return this;
    const storm = this.cells.sample(scratch);
    const width = (shape.fieldMeters * (shape.storms * storm.summit - this.threshold)) / (topMeters - baseMeters);
    this.maturity = shape.towering * smoothstep(0.08, 0.33, width);
    this.excess += shape.storms * storm.field - ANVIL_COVER * shape.towering ** 4;
    this.rain = mix(storm.rain * saturate(2 * this.excess), 1, max(this.nearFocus, 1 - shape.showeriness));
    return this;
  }

  /** Finds `depth` and `rim`. */
  readShape(point: Point): this {
    const { heaped, towering, fieldMeters } = this.readColumn(point).shape;
    const { baseMeters, topMeters, variation, erosion } = this.timeline.current;
    const { maturity } = this;
    const { field, billow } = this.noises;
    const thickness = topMeters - baseMeters;
    const unevenness = variation * min(thickness, 2500 + 2500 * towering);
    const overBase = point.y - baseMeters - unevenness * mix(0.1, 0.04, heaped) * saturate(0.5 + 0.2 * field.a);
    const underTop =
      topMeters - point.y - unevenness * (0.3 - 0.2 * towering) * saturate(0.4 + 0.17 * field.b - 0.1 * field.r);
    const height = saturate(overBase / thickness);
    const inside = fieldMeters * (this.excess + RIM_LOSS * heaped);
    const anvil = 0.22 * height - 0.5 * smoothstep(0.5, 0.92, height) ** 2;
    const side =
      inside - thickness * mix(height * (0.42 + 0.36 * height), anvil, maturity) * mix(0.3, 1, heaped) * variation;
    const reach = 0.36 * (BILLOW_RELIEF + TOWER_RELIEF * towering);
    this.depth = side + reach;
    this.rim = 100;
    if (side < -reach - 100) return this;

    rising.x = point.x - this.timeline.totals.east;
    rising.y = point.y - this.timeline.state.seconds * UPDRAFT;
    rising.z = point.z - this.timeline.totals.north;
    let relief = towering > 0 ? TOWER_RELIEF * towering * (billow.sample(rising, PERIODS.TOWER_METERS).r - 0.5) : 0;
    const body = billow.sample(rising, PERIODS.BILLOW_METERS);
    const ice = maturity * smoothstep(0.55, 0.75, height);
    relief = (relief + BILLOW_RELIEF * (mix(body.g, body.r, saturate(2 * heaped)) - 0.5)) * (1 - 0.85 * ice);
    const aloft = smoothstep(0, 420, overBase);
    const carved = (relief - reach) / (2 * reach);
    const top = underTop + unevenness * mix(0.3, 0.5, heaped) * (1 - 0.6 * maturity) * carved;
    const base = overBase + unevenness * (mix(0.2, 0.04, heaped) + 0.16 * towering) * carved;
    const bounds = min(top, mix(1.3, 3.5, heaped * (1 - towering)) * base - 40 * erosion) + 600 * (1 - variation) ** 4;
    this.firmness = heaped * aloft * smoothstep(-230, 60, side + 0.3 * inside - 60 * field.a) * (1 - ice);
    this.depth = min(side + relief * mix(0.55, 1, aloft), bounds);
    this.rim = mix(14, mix(200, 150, heaped) + 300 * ice, (1 - this.firmness) ** 2);
    return this.erode();
  }

  private erode(): this {
    const relief = DETAIL_RELIEF * this.timeline.current.erosion;
    if (this.depth < -0.4 * relief || this.depth > 0.5 * relief + this.rim) return this;
    const { billow, detail } = this.noises;
    const tearing = (1 - 0.8 * this.firmness) * 330;
    rising.x += tearing * (billow.b - 0.5);
    rising.y += tearing * (billow.a - 0.5) * 0.3;
    rising.z -= tearing * (billow.b - 0.5);
    const fine = detail.sample(rising, PERIODS.DETAIL_METERS);
    this.depth += relief * (mix(fine.g, fine.r, this.firmness) - 0.5);
    return this;
  }

  private get noises(): Noises {
    return (this.tables ??= new Noises(this.timeline.state.seed));
  }
}
