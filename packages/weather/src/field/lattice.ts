import { SHAPING } from "./constants.ts";
import { abs, floor, hashBits, hashCell, imul, max, min, type Point, saturate, sqrt, unpack } from "../math.ts";

/** The clouds' `planeNoise.wgsl` and `volumeNoise.wgsl`, which repeat from 0 to 1. Each noise leaves its result in `value`. */
export class Lattice {
  value = NaN;
  /** Three random numbers for each cell. */
  readonly points: Float32Array;

  constructor(
    seed: number,
    salt: number,
    private readonly across: number,
    private readonly up = across,
    private readonly deep = across,
  ) {
    const salted = (hashBits(seed) + imul(salt, 0x632be5ab)) | 0;
    this.points = Float32Array.from({ length: 3 * across * up * deep }, (_, i) => {
      const cell = floor(i / 3);
      return unpack(hashCell(cell % across, floor(cell / across) % up, floor(cell / across / up), salted), i % 3);
    });
  }

  /** A lattice for points on a plane. */
  static flat(seed: number, salt: number, cells: number): Lattice {
    return new Lattice(seed, salt, cells, cells, 1);
  }

  /** The index in `points` of a cell that lies at most one repeat before the first. */
  indexOf(x: number, y: number, z: number): number {
    const { across, up, deep } = this;
    return 3 * (((x + across) % across) + across * (((y + up) % up) + up * ((z + deep) % deep)));
  }

  gradient(point: Point): this {
    const { points } = this;
    const x = point.x * this.across;
    const y = point.y * this.up;
    const isFlat = this.deep === 1;
    const z = isFlat ? SHAPING.PLANE_OFFSET : point.z * this.deep;
    let sum = 0;
    for (let i = 0; i < (isFlat ? 4 : 8); i++) {
      const cellX = floor(x) + (i & 1);
      const cellY = floor(y) + ((i >> 1) & 1);
      const cellZ = floor(z) + (i >> 2);
      const at = this.indexOf(cellX, cellY, cellZ);
      const slope =
        (points[at]! - 0.5) * (x - cellX) +
        (points[at + 1]! - 0.5) * (y - cellY) +
        (points[at + 2]! - 0.5) * (z - cellZ);
      sum += slope * ease(1 - abs(x - cellX)) * ease(1 - abs(y - cellY)) * (isFlat ? 1 : ease(1 - abs(z - cellZ)));
    }
    this.value = 10.5 * sum;
    return this;
  }

  billows(point: Point): this {
    const { points, across } = this;
    const x = point.x * across;
    const y = point.y * across;
    const z = point.z * across;
    let nearest = 1;
    for (let cellZ = floor(z) - 1; cellZ <= z + 1; cellZ++) {
      for (let cellY = floor(y) - 1; cellY <= y + 1; cellY++) {
        for (let cellX = floor(x) - 1; cellX <= x + 1; cellX++) {
          const at = this.indexOf(cellX, cellY, cellZ);
          const squared =
            (cellX + points[at]! - x) ** 2 + (cellY + points[at + 1]! - y) ** 2 + (cellZ + points[at + 2]! - z) ** 2;
          nearest = min(nearest, squared);
        }
      }
    }
    this.value = saturate(1 - 1.6 * nearest);
    return this;
  }

  mounds(point: Point): this {
    const { points, across } = this;
    const x = point.x * across;
    const y = point.y * across;
    let highest = -2;
    for (let cellY = floor(y) - 2; cellY <= y + 2; cellY++) {
      for (let cellX = floor(x) - 2; cellX <= x + 2; cellX++) {
        const at = this.indexOf(cellX, cellY, 0);
        const squared = (cellX + points[at]! - x) ** 2 + (cellY + points[at + 1]! - y) ** 2;
        highest = max(highest, 0.45 * points[at + 2]! - sqrt(squared + 0.04));
      }
    }
    this.value = (highest + 0.24) / 0.19;
    return this;
  }
}

const ease = (t: number): number => t * t * t * (t * (6 * t - 15) + 10);
