import { blankAmounts, type Deck } from "../layers/deck.ts";
import { Point } from "../math.ts";
import { VoxelReader } from "../voxels/voxelReader.ts";
import { Cells } from "./cells.ts";
import { NOISE_SIDES, noiseSeed } from "./constants.ts";
import { billowTexel, detailTexel, fieldTexel, patternTexel, Vec4 } from "./field.generated.ts";
import { inField, sampleColumn, sampleLocale, sampleShape } from "./field.generated.ts";
import type { Column, Locale, Resources, Shape } from "./field.generated.ts";
import { NoiseTable } from "./noiseTable.ts";

/** Further levels move a surface by meters, and show only from close by. */
const DETAIL_LEVELS = 1;

const [local, level] = [new Point(), new Point()];

export const blankShape = (): Shape => ({ signedDistance: NaN, rim: NaN, bulge: NaN, stride: NaN });

/**
 * One seed's clouds on the CPU: their own WGSL, compiled, with tables for its textures. Points are meters east, above sea
 * level and north. A result holds until the next reading of its kind.
 */
export class CloudField {
  readonly cells: Cells;
  readonly voxels: VoxelReader;
  /** Those at the point that was last entered. */
  readonly amounts = blankAmounts();

  private readonly textures: Omit<Resources, "stormCells" | "voxels">;
  private readonly locale: Locale = {
    warp: new Point(),
    threshold: NaN,
    nearFocus: NaN,
    base: NaN,
    top: NaN,
    outside: NaN,
  };
  private readonly column: Column = { field: new Vec4(), excess: NaN, maturity: NaN, rain: NaN };
  private readonly sampled = blankShape();
  private deck!: Deck;

  constructor(readonly seed: number) {
    const bits = noiseSeed(seed);
    this.cells = new Cells(seed);
    this.textures = {
      fieldNoise: new NoiseTable(NOISE_SIDES.field, 2, Float32Array, fieldTexel, bits),
      patternNoise: new NoiseTable(NOISE_SIDES.pattern, 2, Uint8ClampedArray, patternTexel, bits),
      billowNoise: new NoiseTable(NOISE_SIDES.billow, 3, Uint8ClampedArray, billowTexel, bits),
      detailNoise: new NoiseTable(NOISE_SIDES.detail, 3, Uint8ClampedArray, detailTexel, bits),
      stormNoise: this.cells,
    };
    this.voxels = new VoxelReader(this.textures.detailNoise);
  }

  /** Reads what changes slowly in a deck. The other readings are of that deck, and hold near this point. */
  enter(deck: Deck, point: Point): this {
    this.deck = deck;
    sampleLocale(this.textures, deck.shape, this.levelOf(point), deck.amountsAt(point, this.amounts), this.locale);
    return this;
  }

  readColumn(point: Point): Column {
    return sampleColumn(this.textures, this.deck.shape, this.levelOf(point), this.locale, this.column);
  }

  /** The result is in the field's lengths. */
  readShape(point: Point, result = this.sampled): Shape {
    const { shape } = this.deck;
    return sampleShape(this.textures, shape, inField(shape, point, local), this.locale, DETAIL_LEVELS, result);
  }

  private levelOf(point: Point): Point {
    inField(this.deck.shape, point, local);
    level.x = local.x;
    level.y = local.z;
    return level;
  }
}
