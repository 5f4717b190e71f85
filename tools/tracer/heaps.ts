// Random heaps of cloud to fit the light to, from a torn scrap to a dense tower. They share no code with the product's.

import { Grid } from "./grid.ts";
import { Random } from "./random.ts";

/** Lengths are in heights of the box, which is `width` of them wide. The ranges are drawn from evenly, or in the logarithm. */
const KINDS = {
  heap: { voxels: 56, width: 1, thermals: [3, 10], rim: [0.01, 0.15], extinction: [0.03, 0.5] },
  // A grid resolves the surface of so dense a cloud only if its rim is wide.
  tower: { voxels: 56, width: 1, thermals: [8, 20], rim: [0.12, 0.25], extinction: [0.4, 2] },
  deck: { voxels: 24, width: 5, thermals: [100, 500], rim: [0.04, 0.2], extinction: [0.01, 0.15] },
} as const;

export type HeapKind = keyof typeof KINDS;

const HEIGHT_METERS = 1000;
const LATTICE = 16;

/** Trilinear value noise from -1 to 1, with a lattice point at each whole number. */
function valueNoise(random: Random): (x: number, y: number, z: number) => number {
  const values = Float32Array.from({ length: LATTICE ** 3 }, () => random.between(-1, 1));
  return (x, y, z) => {
    let sum = 0;
    for (let i = 0; i < 8; i++) {
      const [a, b, c] = [Math.floor(x) + (i & 1), Math.floor(y) + ((i >> 1) & 1), Math.floor(z) + (i >> 2)];
      const weight = (1 - Math.abs(x - a)) * (1 - Math.abs(y - b)) * (1 - Math.abs(z - c));
      sum += weight * values[(a % LATTICE) + LATTICE * ((b % LATTICE) + LATTICE * (c % LATTICE))]!;
    }
    return sum;
  };
}

/** A pile of thermals on a flat base, each with smaller ones on it, frayed and mottled. */
export function drawHeap(name: HeapKind, seed: number): Grid {
  const kind = KINDS[name];
  const { voxels, width } = kind;
  const random = new Random(Math.imul(seed + 1, 0x9e3779b1));
  const noise = valueNoise(random);
  const [tallness, spread] = [random.between(0.1, 0.6), random.between(0.08, 0.26) + (width - 1) / 2];
  const balls: (readonly [number, number, number, number])[] = [];
  for (let thermals = random.between(kind.thermals[0], kind.thermals[1]); thermals > 0; thermals--) {
    const [x, z] = [width / 2 + random.between(-spread, spread), width / 2 + random.between(-spread, spread)];
    const [y, radius] = [0.15 + random.between(0, tallness), random.between(0.08, 0.2) * Math.cbrt(width)];
    balls.push([x, y, z, radius]);
    for (let i = 0; i < 8; i++) {
      const [up, around] = [random.between(-0.3, 1), random.between(0, 2 * Math.PI)];
      const level = radius * Math.sqrt(1 - up * up);
      const size = radius * random.between(0.2, 0.45);
      balls.push([x + level * Math.cos(around), y + radius * up, z + level * Math.sin(around), size]);
    }
  }
  const [fray, rim] = [random.logBetween(0.02, 0.12), random.logBetween(kind.rim[0], kind.rim[1])];
  const [mottling, rise] = [random.between(0, 1.6), random.between(0, 1)];
  const extinction = random.logBetween(kind.extinction[0], kind.extinction[1]);

  const side = voxels * width;
  const extinctions = new Float32Array(side * voxels * side);
  for (let column = 0; column < side * side; column++) {
    const [x, z] = [(column % side) / voxels, Math.floor(column / side) / voxels];
    const near = balls.filter((ball) => (x - ball[0]) ** 2 + (z - ball[2]) ** 2 < (ball[3] + 2 * fray) ** 2);
    for (let row = 0; row < voxels && near.length > 0; row++) {
      const y = row / voxels;
      const fractal = (shift: number): number =>
        [6, 13, 27].reduce((sum, n) => sum + noise(n * x + shift, n * y + n, n * z) * Math.sqrt(6 / n), 0);
      const inBalls = Math.max(...near.map(([a, b, c, radius]) => radius - Math.hypot(x - a, y - b, z - c)));
      if (inBalls < -2 * fray) continue;
      const inBox = Math.min(x, z, width - x, width - z, 1 - y) - 0.01;
      const inside = Math.min(inBalls + fray * fractal(0), y - 0.08, inBox);
      const water = (1 - rise + rise * Math.min(y / (0.2 + tallness), 1)) * Math.exp(mottling * (fractal(7) - 0.5));
      const voxel = (column % side) + side * (row + voxels * Math.floor(column / side));
      extinctions[voxel] = extinction * water * Math.min(Math.max(inside / rim, 0), 1);
    }
  }
  return new Grid([side, voxels, side], [width * HEIGHT_METERS, HEIGHT_METERS, width * HEIGHT_METERS], extinctions);
}
