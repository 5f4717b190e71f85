import type { WeatherPreset } from "@welkin/settings";
import { floor, hashCell, max, min, mix, Point, smoothstep, sqrt, unpack } from "../math.ts";
import { noiseSeed, PERIODS, SHAPING } from "./constants.ts";
import { Lattice } from "./lattice.ts";

const { CELLS_ACROSS } = SHAPING;

/** One site of the storm map, where cells follow one another. Heights run from about 0 to 1. */
export class Cell {
  /** Within its square of the map, from 0 to 1. */
  readonly x: number;
  readonly y: number;
  /** The height of its mound in the field, which makes the tower. */
  tower = NaN;
  /** The height that decides whether it spreads an anvil. It lags, so that the anvil outlasts the tower. */
  anvil = NaN;
  /** From 0 to 1. */
  rain = NaN;
  /** The height that it keeps in stable air. */
  readonly restingHeight: number;

  constructor(points: Float32Array, index: number) {
    [this.x, this.y, this.restingHeight] = points.subarray(3 * index) as unknown as [number, number, number];
  }
}

const point = new Point();

/** The convective cells. They stand on a repeating map in the moving air, and each grows, rains and decays in turn. */
export class Cells {
  readonly all: readonly Cell[];
  /** What `sample` found: the channels of `stormNoise.wgsl`. */
  field = NaN;
  summit = NaN;
  rain = NaN;
  private readonly sites: Lattice;
  private readonly warpEast: Lattice;
  private readonly warpNorth: Lattice;

  constructor(private readonly seed: number) {
    this.warpEast = Lattice.flat(noiseSeed(seed), 50, 13);
    this.warpNorth = Lattice.flat(noiseSeed(seed), 51, 14);
    this.sites = Lattice.flat(noiseSeed(seed), 52, CELLS_ACROSS);
    this.all = Array.from({ length: CELLS_ACROSS ** 2 }, (_, index) => new Cell(this.sites.points, index));
  }

  /** `convection` counts the lives that a typical cell has had. */
  update({ convection }: { readonly convection: number }, { instability, humidity }: WeatherPreset): void {
    const unrest = min(1, 2 * instability);
    for (let index = 0; index < this.all.length; index++) {
      const cell = this.all[index]!;
      const site = hashCell(index, 0, 0, this.seed | 0);
      const lives = convection * mix(0.75, 1.25, unpack(site, 0)) + unpack(site, 1);
      const age = lives - floor(lives);
      const luck = unpack(hashCell(index, floor(lives), 1, this.seed | 0), 0);
      const peak = 0.6 + 0.15 * (humidity + instability) + 0.35 * luck;
      const tower = smoothstep(0, 0.4, age) * (1 - smoothstep(0.55, 1, age));
      const anvil = smoothstep(0.15, 0.45, age) * (1 - smoothstep(0.8, 1, age));
      cell.tower = mix(cell.restingHeight, peak * tower - 0.05, unrest);
      cell.anvil = mix(cell.restingHeight, mix(-0.6, peak, anvil), unrest);
      cell.rain = smoothstep(0.3, 0.45, age) * (1 - smoothstep(0.65, 0.85, age));
    }
  }

  /** Reads the map at x and z, in meters. */
  sample(meters: Point): this {
    point.x = meters.x / PERIODS.STORM_METERS - floor(meters.x / PERIODS.STORM_METERS);
    point.y = meters.z / PERIODS.STORM_METERS - floor(meters.z / PERIODS.STORM_METERS);
    const x = (point.x + 0.006 * this.warpEast.gradient(point).value) * CELLS_ACROSS;
    const y = (point.y + 0.006 * this.warpNorth.gradient(point).value) * CELLS_ACROSS;
    let highest = -2;
    let anvils = 0;
    let weights = 0;
    this.rain = 0;
    for (let row = floor(y) - 2; row <= y + 2; row++) {
      const first = ((row + CELLS_ACROSS) % CELLS_ACROSS) * CELLS_ACROSS;
      for (let column = floor(x) - 2; column <= x + 2; column++) {
        const cell = this.all[first + ((column + CELLS_ACROSS) % CELLS_ACROSS)]!;
        const squared = (column + cell.x - x) ** 2 + (row + cell.y - y) ** 2;
        // Two squares off, a cell has no weight.
        if (squared > 4) continue;
        const height = 0.45 * cell.tower - sqrt(squared + 0.04);
        const reach = max(height + 1.5, 1e-3);
        const cubed = reach * reach * reach;
        const weight = cubed * cubed;
        highest = max(highest, height);
        anvils += weight * (0.45 * cell.anvil - 0.2);
        weights += weight;
        if (squared < 0.08) this.rain = max(this.rain, cell.rain * (1 - smoothstep(0.01, 0.08, squared)));
      }
    }
    this.field = (highest + 0.24) / 0.19;
    this.summit = (anvils / weights + 0.24) / 0.19;
    return this;
  }
}
