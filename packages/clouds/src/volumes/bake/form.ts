import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import { packVoxels, type Voxels } from "@welkin/weather";

export type Triple = readonly [number, number, number];

/** Cubic voxels, with x running fastest. */
export interface Lattice {
  readonly size: Triple;
  /** The first voxel's center, and a voxel's side. */
  readonly first: Triple;
  readonly voxel: number;
}

/** A cloud's smooth shape, before any billow. It lies in its node's space, stretched as the node is, so that lengths are true. */
export interface Form {
  readonly low: Triple;
  readonly high: Triple;
  /** The signed distance at each voxel, in voxels. The lattice takes in the form, with two voxels to spare. */
  distancesIn(lattice: Lattice): Float32Array;
}

// A form's girth is the radius of a ball that is as thick as it. These are tuned by eye.

/** The room for billows, in girths. With more, the billows break the form up, and with less it shows through them. */
const ROOM_PER_GIRTH = 0.9;
/** Voxels in a girth. Finer ones would add nothing that the billows do not hide. */
const GIRTH_VOXELS = 14;
/** A form is thickened to this many, or a mere sheet would hold no cloud. */
const LEAST_GIRTH_VOXELS = 3;
/** The most voxels: in the draft that finds the girth, in the grid, and along one of its sides. */
const DRAFT_VOXELS = 40 ** 3;
const MOST_VOXELS = 80 ** 3;
const LONGEST_SIDE = 256;
/** Voxels are tried ever coarser by this ratio. The last leaves at most 14 across any form, which fits a draft. */
const COARSENING = 1.03;
const COARSENINGS = 100;
/** The deepest that the grid tells apart, in rooms, so that its bytes are spent near the surface. */
const DEEPEST_ROOMS = 1.5;

export const triple = (along: (axis: 0 | 1 | 2) => number): Triple => [along(0), along(1), along(2)];

/** The lengths of a node's axes, over the longest. One that has no size yet counts as unstretched. */
export function stretchOf({ m }: Matrix): Triple {
  const lengths = triple((axis) => Math.hypot(m[4 * axis]!, m[4 * axis + 1]!, m[4 * axis + 2]!));
  // They are rounded, so that a node which has only turned gives the same grid, to take the place of a restored one.
  const stretch = triple((axis) => Number((lengths[axis] / Math.max(...lengths)).toPrecision(4)));
  return stretch.every((each) => each > 0) ? stretch : [1, 1, 1];
}

/** A form's grid, and the matrix from that grid's cube to the node's space, which `stretch` stretched. */
export function bakeForm(form: Form, stretch: Triple): { voxels: Voxels; nodeFromCube: Matrix } {
  const draft = latticeAround(form, 0, DRAFT_VOXELS);
  const lattice = latticeAround(form, draft.voxel * girthOf(form.distancesIn(draft)), MOST_VOXELS);
  const distances = form.distancesIn(lattice);
  const thickening = Math.max(LEAST_GIRTH_VOXELS - girthOf(distances), 0);
  const { size, first, voxel, room } = lattice;
  for (let i = 0; i < distances.length; i++)
    distances[i] = Math.min(Math.max(1 - (distances[i]! - thickening) / room, 0), 1 + DEEPEST_ROOMS);
  const nodeFromCube = Matrix.Scaling(...triple((axis) => (voxel * size[axis]) / stretch[axis]));
  nodeFromCube.setTranslationFromFloats(
    ...triple((axis) => (first[axis] + (voxel * (size[axis] - 1)) / 2) / stretch[axis]),
  );
  return { voxels: { ...packVoxels(size, distances), room }, nodeFromCube };
}

/** The finest that is of use and has at most so many voxels. Its `room` is in voxels. */
function latticeAround({ low, high }: Form, girth: number, most: number): Lattice & { readonly room: number } {
  const sides = triple((axis) => high[axis] - low[axis]);
  const finest = Math.max(girth / GIRTH_VOXELS, Math.max(...sides) / LONGEST_SIDE);
  const lattices = Array.from({ length: COARSENINGS }, (_, i) => {
    const voxel = finest * COARSENING ** i;
    const room = ROOM_PER_GIRTH * Math.max(girth / voxel, LEAST_GIRTH_VOXELS);
    const size = triple((axis) => Math.ceil(sides[axis] / voxel + 2 * (room + LEAST_GIRTH_VOXELS + 1)));
    return { size, voxel, room, first: triple((axis) => (low[axis] + high[axis] - voxel * (size[axis] - 1)) / 2) };
  });
  return lattices.find(({ size }) => size[0] * size[1] * size[2] <= most && Math.max(...size) <= LONGEST_SIDE)!;
}

/** In voxels. The mean depth in a ball is a quarter of its radius, and unlike the greatest it minds thin limbs. */
function girthOf(distances: Float32Array): number {
  let [sum, count, deepest] = [0, 0, 0];
  for (let i = 0; i < distances.length; i++) {
    const depth = -distances[i]!;
    if (depth <= 0) continue;
    sum += depth;
    count++;
    deepest = Math.max(deepest, depth);
  }
  return Math.min((4 * sum) / Math.max(count, 1), deepest);
}
