import { Point } from "../math.ts";
import type { Timeline } from "../timeline.ts";
import { Cells } from "./cells.ts";
import { NOISE_SIDES, noiseSeed } from "./constants.ts";
import {
  billowTexel,
  detailTexel,
  fieldTexel,
  sampleColumn,
  sampleRegion,
  sampleShape,
  Vec4,
} from "./field.generated.ts";
import type { Column, Region, Resources, Shape } from "./field.generated.ts";
import { LayerShape, UPDRAFT } from "./layerShape.ts";
import { NoiseTable } from "./noiseTable.ts";

/** Further levels move a surface by meters, and show only from close by. */
const DETAIL_LEVELS = 1;

const local = new Point();

export const blankShape = (): Shape => ({ signedDistance: NaN, rim: NaN, bulge: NaN, stride: NaN });

/**
 * The cloud layer on the CPU: the clouds' own WGSL, compiled, with tables for its textures. Points are meters east,
 * above sea level and north. A result holds until the next reading of its kind.
 */
export class CloudField {
  readonly shape = new LayerShape();
  readonly cells: Cells;

  private readonly textures: Omit<Resources, "stormCells">;
  private readonly region: Region = { warp: new Point(), threshold: NaN, nearFocus: NaN };
  private readonly column: Column = { field: new Vec4(), excess: NaN, maturity: NaN, rain: NaN };
  private readonly sampled = blankShape();

  constructor(private readonly timeline: Timeline) {
    const seed = noiseSeed(timeline.state.seed);
    this.cells = new Cells(timeline.state.seed);
    this.textures = {
      fieldNoise: new NoiseTable(NOISE_SIDES.field, false, fieldTexel, seed),
      billowNoise: new NoiseTable(NOISE_SIDES.billow, true, billowTexel, seed),
      detailNoise: new NoiseTable(NOISE_SIDES.detail, true, detailTexel, seed),
      stormNoise: this.cells,
    };
  }

  /** Catches up with the timeline. */
  update(): void {
    this.shape.update(this.timeline.current);
    this.cells.update(this.timeline.totals, this.timeline.current);
  }

  /** Reads what changes only over tens of kilometers. The other readings hold near the last point given to this. */
  enterRegion(point: Point): this {
    const { totals, state } = this.timeline;
    const { drift, focus } = this.shape;
    drift.x = totals.east;
    drift.y = state.seconds * UPDRAFT;
    drift.z = totals.north;
    focus.x = state.focus.east;
    focus.y = state.focus.north;
    local.x = point.x;
    local.y = point.z;
    sampleRegion(this.textures, this.shape, local, this.region);
    return this;
  }

  readColumn(point: Point): Column {
    local.x = point.x - this.shape.drift.x;
    local.y = point.z - this.shape.drift.z;
    return sampleColumn(this.textures, this.shape, local, this.region, this.column);
  }

  readShape(point: Point, result = this.sampled): Shape {
    local.x = point.x - this.shape.drift.x;
    local.y = point.y;
    local.z = point.z - this.shape.drift.z;
    return sampleShape(this.textures, this.shape, local, this.region, DETAIL_LEVELS, result);
  }
}
