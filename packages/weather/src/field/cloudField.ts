import { blankShape } from "./blankShape.ts";
import { Survey } from "../globe/survey.ts";
import type { Tangent } from "../globe/tangent.ts";
import { blankAmounts, type Deck } from "../layers/deck.ts";
import { Point } from "../math.ts";
import { VoxelReader } from "../voxels/voxelReader.ts";
import { Cells } from "./cells.ts";
import { NOISE_SIDES, noiseSeed, SYSTEM_SIZE } from "./constants.ts";
import { billowTexel, detailTexel, fieldTexel, patternTexel, systemTexel, Vec4 } from "./field.generated.ts";
import { inField, localeOf, sampleColumn, sampleLocale, sampleShape } from "./field.generated.ts";
import type { Amounts, Column, Locale, Resources, Shape } from "./field.generated.ts";
import { NoiseTable } from "./noiseTable.ts";

const [local, level] = [new Point(), new Point()];

/**
 * One seed's clouds on the CPU: their own WGSL, compiled, with tables for its textures. Points are meters east, above sea
 * level and north. A result holds until the next reading of its kind.
 */
export class CloudField {
  readonly cells: Cells;
  readonly voxels: VoxelReader;

  private readonly amounts = blankAmounts();
  private readonly textures: Omit<Resources, "stormCells" | "voxels">;
  private readonly locale: Locale = {
    warp: new Point(),
    threshold: NaN,
    nearFocus: NaN,
    base: NaN,
    top: NaN,
    outside: NaN,
    seam: { shift: new Point(), away: NaN },
  };
  private readonly survey: Survey | undefined;
  /** From a point near the one that was last entered to its place in a globe's chart, in meters: x is east, and y north. */
  private readonly toChart = new Point().setAll(0);
  private readonly column: Column = {
    field: new Vec4(),
    excess: NaN,
    anvil: NaN,
    maturity: NaN,
    rain: NaN,
    downpour: NaN,
    lowering: NaN,
    outflow: NaN,
    shelf: NaN,
  };
  private readonly sampled = blankShape();
  private deck!: Deck;

  constructor(
    readonly seed: number,
    tangent: Tangent | undefined,
  ) {
    const bits = noiseSeed(seed);
    this.cells = new Cells(seed);
    this.textures = {
      fieldNoise: new NoiseTable(NOISE_SIDES.field, 2, Float32Array, fieldTexel, bits),
      patternNoise: new NoiseTable(NOISE_SIDES.pattern, 2, Uint8ClampedArray, patternTexel, bits),
      billowNoise: new NoiseTable(NOISE_SIDES.billow, 3, Uint8ClampedArray, billowTexel, bits),
      detailNoise: new NoiseTable(NOISE_SIDES.detail, 3, Uint8ClampedArray, detailTexel, bits),
      stormNoise: this.cells,
      systemNoise: new NoiseTable(SYSTEM_SIZE.side, 2, Uint8ClampedArray, systemTexel, bits, SYSTEM_SIZE.rows),
    };
    this.survey = tangent && new Survey(tangent, this.textures);
    this.voxels = new VoxelReader(this.textures, tangent?.up);
  }

  /** Reads what changes slowly in a deck. The other readings are of that deck, and hold near this point. */
  enter(deck: Deck, point: Point): this {
    const { survey, toChart, locale } = this;
    const amounts = this.amountsAt(deck, point);
    this.deck = deck;
    if (survey) {
      const charted = survey.chart(deck);
      toChart.x = charted.point.x / deck.shape.scale - point.x;
      toChart.y = charted.point.y / deck.shape.scale - point.z;
      localeOf(deck.shape, amounts, charted.seam, locale);
    } else sampleLocale(this.textures, deck.shape, this.levelOf(point), amounts, locale);
    return this;
  }

  amountsAt(deck: Deck, point: Point): Amounts {
    return deck.amountsAt(point, this.survey?.enter(point), this.amounts);
  }

  readColumn(point: Point): Column {
    return sampleColumn(this.textures, this.deck.shape, this.levelOf(point), this.locale, this.column);
  }

  /** `detail` is one of `DETAIL_LEVELS`. The result is in the field's lengths. */
  readShape(point: Point, detail: number, result = this.sampled): Shape {
    return sampleShape(this.textures, this.deck.shape, this.inField(point), this.locale, detail, result);
  }

  private inField(point: Point): Point {
    local.x = point.x + this.toChart.x;
    local.y = point.y;
    local.z = point.z + this.toChart.y;
    inField(this.deck.shape, local, local);
    return local;
  }

  private levelOf(point: Point): Point {
    level.x = this.inField(point).x;
    level.y = local.z;
    return level;
  }
}
