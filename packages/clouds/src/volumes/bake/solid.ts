// Finds what a heap of triangles encloses. It asks nothing of their winding or of how they join, so they may be inside
// out, cross each other or leave holes. A lattice's outermost voxels are empty, so a step off one row's end harms nothing.

import { triple, type Form, type Lattice, type Triple } from "./form.ts";

/** Between the points that stand for a triangle, in voxels. No line of voxels can then slip through it. */
const SPACING = 0.45;
/**
 * A voxel is enclosed if this many of the 6 directions along the axes are blocked, as under an open dome, or this many of
 * all 26, which is one more than in the corner of a room.
 */
const ENCLOSING = { axes: 5, all: 20 };
/** The shell's outermost centers lie about this many voxels outside the triangles. Less keeps a sheet from vanishing. */
const SHELL_VOXELS = 0.5;

/** From a voxel to 13 of its neighbors, in the order of the grid. The other 13 lie opposite. */
interface Line {
  readonly offset: number;
  readonly length: number;
}

/** `corners` holds nine coordinates for each triangle. */
export function formOfTriangles(corners: Float32Array): Form {
  const bound = (pick: (one: number, other: number) => number): Triple =>
    triple((axis) => {
      let value = corners[axis]!;
      for (let i = axis; i < corners.length; i += 3) value = pick(value, corners[i]!);
      return value;
    });
  return {
    low: bound(Math.min),
    high: bound(Math.max),
    distancesIn(lattice) {
      const [width, height] = lattice.size;
      const lines = Array.from({ length: 13 }, (_, i): Line => {
        const [x, y, z] = triple((axis) => (Math.floor((14 + i) / 3 ** axis) % 3) - 1);
        return { offset: x + width * (y + height * z), length: Math.hypot(x, y, z) };
      });
      const axes = [1, width, width * height];
      return signedDistances(enclosedBy(shellOf(corners, lattice, axes), lines, lattice.size), lines, axes);
    },
  };
}

/** 1 in the eight voxels around each point of each triangle. */
function shellOf(corners: Float32Array, { size, first, voxel }: Lattice, axes: readonly number[]): Uint8Array {
  const [width, height, depth] = size;
  const shell = new Uint8Array(width * height * depth);
  const p = new Float64Array(9);
  const side = (from: number, to: number): number =>
    Math.sqrt((p[from]! - p[to]!) ** 2 + (p[from + 1]! - p[to + 1]!) ** 2 + (p[from + 2]! - p[to + 2]!) ** 2);
  for (let start = 0; start < corners.length; start += 9) {
    for (let i = 0; i < 9; i++) p[i] = (corners[start + i]! - first[i % 3]!) / voxel;
    // Rows run along the longest side, from a to b, so that a sliver takes one.
    let a = side(3, 6) > side(0, 3) ? 3 : 0;
    if (side(6, 0) > side(a, a + 3)) a = 6;
    const b = (a + 3) % 9;
    const c = (a + 6) % 9;
    const base = side(a, b);
    const foot = (base ** 2 + side(a, c) ** 2 - side(b, c) ** 2) / (2 * base) || 0;
    const rows = Math.floor(Math.sqrt(Math.max(side(a, c) ** 2 - foot ** 2, 0)) / SPACING) + 1;
    for (let row = 0; row < rows; row++) {
      const toC = row / rows;
      const points = Math.floor(((1 - toC) * base) / SPACING) + 1;
      for (let point = 0; point <= points; point++) {
        const toB = ((1 - toC) * point) / points;
        const toA = 1 - toB - toC;
        const x = Math.floor(toA * p[a]! + toB * p[b]! + toC * p[c]!);
        const y = Math.floor(toA * p[a + 1]! + toB * p[b + 1]! + toC * p[c + 1]!);
        const z = Math.floor(toA * p[a + 2]! + toB * p[b + 2]! + toC * p[c + 2]!);
        shell[x + width * (y + height * z)] = 1;
      }
    }
  }
  for (const offset of axes) for (let i = shell.length - 1; i >= offset; i--) shell[i]! |= shell[i - offset]!;
  return shell;
}

/** 1 in the shell, and where it blocks most directions and no line passes right through, as one does through a ring. */
function enclosedBy(shell: Uint8Array, lines: readonly Line[], [width, height]: Triple): Uint8Array {
  const count = shell.length;
  const [before, after, all, alongAxes, isPierced] = [0, 0, 0, 0, 0].map(() => new Uint8Array(count)) as Five;
  for (const { offset, length } of lines) {
    before.set(shell);
    after.set(shell);
    // Each sweep keeps off the outermost voxels, or a line would wrap around to the next row.
    for (let row = height + 1; row < count / width - height - 1; row++) {
      if ((row + 1) % height < 2) continue;
      for (let i = row * width + 1, end = i + width - 2; i < end; i++) {
        before[i]! |= before[i - offset]!;
        after[count - 1 - i]! |= after[count - 1 - i + offset]!;
      }
    }
    for (let i = 0; i < count; i++) {
      const blocked = before[i]! + after[i]!;
      all[i]! += blocked;
      if (length === 1) alongAxes[i]! += blocked;
      if (blocked === 0) isPierced[i] = 1;
    }
  }
  return all.map((blocked, i) =>
    Number(!isPierced[i] && (alongAxes[i]! >= ENCLOSING.axes || blocked >= ENCLOSING.all)),
  );
}

type Five = [Uint8Array, Uint8Array, Uint8Array, Uint8Array, Uint8Array];

/** By a chamfer transform from the solid's outermost voxels, and then a blur, which takes the steps out. */
function signedDistances(solid: Uint8Array, lines: readonly Line[], axes: readonly number[]): Float32Array {
  const count = solid.length;
  const distances = new Float32Array(count).fill(count);
  const [offsets, lengths] = [Int32Array.from(lines, (l) => l.offset), Float32Array.from(lines, (l) => l.length)];
  for (const offset of axes)
    for (let i = offset; i < count; i++) if (solid[i] !== solid[i - offset]) distances[solid[i] ? i : i - offset] = 0;
  const widest = Math.max(...offsets);
  for (const way of [1, -1]) {
    for (let n = widest, i = way > 0 ? n : count - 1 - n; n < count; n++, i += way) {
      let nearest = distances[i]!;
      for (let line = 0; line < 13; line++) {
        const through = distances[i - way * offsets[line]!]! + lengths[line]!;
        if (through < nearest) nearest = through;
      }
      distances[i] = nearest;
    }
  }
  for (let i = 0; i < count; i++) distances[i] = SHELL_VOXELS + (solid[i] ? -distances[i]! : distances[i]!);
  for (const offset of axes) {
    for (let i = offset; i < count; i++) distances[i - offset] = (distances[i - offset]! + distances[i]!) / 2;
    for (let i = count - 1; i >= offset; i--) distances[i] = (distances[i - offset]! + distances[i]!) / 2;
  }
  return distances;
}
