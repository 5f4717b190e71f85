import { floor, hashCell, max, min, mix, Point, sqrt, unpack } from "../math.ts";
import type { Timeline } from "../time/timeline.ts";
import { noiseSeed } from "./constants.ts";
import { CELLS_ACROSS, cellSite, stormTexel } from "./field.generated.ts";
import type { StormCell, Texture, Vec2, Vec3, Vec4 } from "./field.generated.ts";

// A cell's life follows Byers and Braham's three stages: cumulus, mature and dissipating. The numbers are tuned by eye.

/** A part of a cell, with the fractions of the cell's life over which it comes and goes. */
class Part {
  /** From 0 to 1. It is left here, and the age is read from the cell, because V8 would box either in a call. */
  strength = NaN;

  constructor(private readonly ages: Record<"comes" | "full" | "fades" | "gone", number>) {}

  of({ age }: Cell): this {
    const { comes, full, fades, gone } = this.ages;
    const ramp = max(0, min(1, (age - comes) / (full - comes), (gone - age) / (gone - fades)));
    this.strength = ramp * ramp * (3 - 2 * ramp);
    return this;
  }
}

const TOWER = new Part({ comes: 0, full: 0.4, fades: 0.55, gone: 1 });
const ANVIL = new Part({ comes: 0.2, full: 0.45, fades: 0.65, gone: 0.95 });
const RAIN = new Part({ comes: 0.3, full: 0.45, fades: 0.65, gone: 0.85 });
/** Bayer's order. It staggers the cells' sizes and lives, so that any 4 × 4 of them hold every stage, and the same cover. */
const RANKS = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
/** A cell's peak in its prime: the least, and the most that humidity, instability and chance each add. */
const TALLEST = { least: 0.78, ofAir: 0.08, ofChance: 0.1 };
/** The peaks between two lives. They are below any resting cell's, so that the sky there clears. */
const SPENT = { tower: -0.05, anvil: -0.6 };
/** At this instability the cells have left their resting peaks altogether. */
const CONVECTIVE_INSTABILITY = 0.5;

/** The wind at the ground, in meters per second, in which anvils trail furthest. */
const TRAILING_WIND = 10;
/** Cells differ: by chance an anvil trails down to this fraction as far, and veers through a range of this tangent. */
const TRAILS = { shortest: 0.55, veer: 0.7 };

const point = new Point();

/** One site of the storm map, where cells follow one another. A peak is a mound's height, from about 0 to 1. */
export class Cell implements StormCell {
  /** Within its square of the map, from 0 to 1. */
  readonly x: number;
  readonly y: number;
  readonly place: Vec2 = this;
  /** The way that its anvil trails, east and north, with a length of 1 in a strong wind. */
  readonly trail = new Point();
  /** The fraction of its present life that has passed. */
  age = NaN;
  /** The peak of its mound in the field, which makes the tower. */
  tower = NaN;
  /** The peak that decides whether it spreads an anvil. It lags, so that the anvil outlasts the tower. */
  anvil = NaN;
  /** From 0 to 1. */
  rain = NaN;
  /** From 0 to 1: the peak that it keeps in stable air, and the fraction of a life that it had lived at the start. */
  readonly rank: number;

  constructor(index: number, seed: number) {
    const [column, row] = [index % CELLS_ACROSS, floor(index / CELLS_ACROSS)];
    const shift = hashCell(0, 0, 0, seed | 0);
    const { x, y, z: random } = cellSite({ x: column, y: row }, noiseSeed(seed), point);
    [this.x, this.y] = [x, y];
    this.rank = (RANKS[((column + shift) & 3) + 4 * ((row + (shift >> 2)) & 3)]! + random) / RANKS.length;
  }
}

/**
 * The convective cells. They stand on a repeating map in the moving air, and each grows, rains and decays in turn.
 * As a texture it is that map. It changes with every step, so it keeps no texels.
 */
export class Cells implements Texture {
  readonly all: readonly Cell[];
  private readonly resources: { readonly stormCells: readonly Cell[] };

  constructor(private readonly seed: number) {
    this.all = Array.from({ length: CELLS_ACROSS ** 2 }, (_, index) => new Cell(index, seed));
    this.resources = { stormCells: this.all };
  }

  update({ totals: { convection }, current: { instability, humidity }, prevailing }: Timeline): void {
    const reach = 1 / max(sqrt(prevailing.x ** 2 + prevailing.y ** 2), TRAILING_WIND);
    const convective = min(1, instability / CONVECTIVE_INSTABILITY);
    for (let index = 0; index < this.all.length; index++) {
      const cell = this.all[index]!;
      const lives = convection + cell.rank;
      cell.age = lives - floor(lives);
      const random = unpack(hashCell(index, floor(lives), 1, this.seed | 0), 0);
      const tallest = TALLEST.least + TALLEST.ofAir * (humidity + instability) + TALLEST.ofChance * random;
      cell.tower = mix(cell.rank, tallest * TOWER.of(cell).strength + SPENT.tower, convective);
      cell.anvil = mix(cell.rank, mix(SPENT.anvil, tallest, ANVIL.of(cell).strength), convective);
      const veer = TRAILS.veer * (cell.x - 0.5);
      const length = (reach * mix(TRAILS.shortest, 1, sqrt(cell.rank))) / sqrt(1 + veer * veer);
      cell.trail.x = length * (prevailing.x - veer * prevailing.y);
      cell.trail.y = length * (prevailing.y + veer * prevailing.x);
      cell.rain = RAIN.of(cell).strength;
    }
  }

  sample(at: Readonly<Vec3>, result: Vec4): void {
    point.x = at.x - floor(at.x);
    point.y = at.y - floor(at.y);
    stormTexel(this.resources, point, noiseSeed(this.seed), result);
  }
}
