import { group, numberIn, oneOf, record, type Schema } from "@welkin/settings";
import type { Vector } from "@welkin/weather";
import * as v from "valibot";
import { triple, type Form, type Lattice, type Triple } from "./form.ts";

/** A sphere or a box that fills the cube from -0.5 to 0.5, and is then scaled and placed. */
interface Primitive {
  readonly shape: "box" | "sphere";
  readonly position: Vector;
  readonly scaling: Vector;
}

/** Each one visits every voxel. */
const MOST_SHAPES = 64;
const SHAPES = `a list of 1 to ${MOST_SHAPES} shapes, such as { shape: "sphere", scaling: 500 }`;

/** A `Vector3` has other keys than its x, y and z, which are getters. */
function vectorOf(each: Schema<number>, expected: string): Schema<Vector> {
  return v.pipe(
    record(expected),
    v.transform(({ x, y, z }) => ({ x, y, z })),
    v.object({ x: each, y: each, z: each }),
  );
}

const side = numberIn(1e-6, 1e9);
const even = v.pipe(
  side,
  v.transform((x): Vector => ({ x, y: x, z: x })),
);
const uneven = vectorOf(side, "a number, or a Vector3");

export const shapesSchema: Schema<readonly Primitive[]> = v.pipe(
  v.array(v.unknown(), SHAPES),
  v.minLength(1, SHAPES),
  v.maxLength(MOST_SHAPES, SHAPES),
  v.array(
    group({
      shape: oneOf(["box", "sphere"]),
      position: v.optional(vectorOf(numberIn(-1e9, 1e9), "a Vector3, or an object with x, y and z"), {
        x: 0,
        y: 0,
        z: 0,
      }),
      scaling: v.optional(
        v.lazy((input) => (typeof input === "number" ? even : uneven)),
        1,
      ),
    }),
  ),
);

interface Solid {
  readonly isBox: boolean;
  readonly center: Triple;
  readonly half: Triple;
}

// As fractions of a shape's least half-side, and tuned by eye.

/** The distance over which it blends into the others. */
const BLEND = 0.4;
/** The radius of a box's edges. */
const ROUNDING = 0.3;

const AXES = ["x", "y", "z"] as const;

/** The smooth union of spheres and boxes. */
export function formOfShapes(shapes: readonly Primitive[], stretch: Triple): Form {
  const solids = shapes.map(({ shape, position, scaling }): Solid => ({
    isBox: shape === "box",
    center: triple((axis) => stretch[axis] * position[AXES[axis]]),
    half: triple((axis) => (stretch[axis] * scaling[AXES[axis]]) / 2),
  }));
  // The thickest go first, so that each join is as wide as suits the thinner part, in whatever order they were given.
  solids.sort((one, other) => Math.min(...other.half) - Math.min(...one.half));
  return {
    low: triple((axis) => Math.min(...solids.map(({ center, half }) => center[axis] - half[axis]))),
    high: triple((axis) => Math.max(...solids.map(({ center, half }) => center[axis] + half[axis]))),
    distancesIn(lattice) {
      const distances = new Float32Array(lattice.size[0] * lattice.size[1] * lattice.size[2]).fill(Infinity);
      for (const solid of solids) join(solid, lattice, distances);
      return distances;
    },
  };
}

/** By the quadratic smooth minimum. */
function join({ isBox, center, half }: Solid, { size, first, voxel }: Lattice, distances: Float32Array): void {
  const [startX, startY, startZ] = triple((axis) => (first[axis] - center[axis]) / voxel);
  // A shape that is thinner than a voxel would fall between them.
  const [a, b, c] = triple((axis) => Math.max(half[axis] / voxel, 1));
  const least = Math.min(a, b, c);
  const [blend, radius] = [BLEND * least, ROUNDING * least];
  for (let line = 0, i = 0; line < size[1] * size[2]; line++) {
    const y = Math.abs(startY + (line % size[1]));
    const z = Math.abs(startZ + Math.floor(line / size[1]));
    for (let column = 0; column < size[0]; column++, i++) {
      const x = Math.abs(startX + column);
      const own = isBox
        ? beyondBox(x - a + radius, y - b + radius, z - c + radius) - radius
        : beyondEllipsoid(x / a, y / b, z / c, a, b, c);
      const overlap = Math.max(blend - Math.abs(own - distances[i]!), 0);
      distances[i] = Math.min(own, distances[i]!) - (overlap * overlap) / (4 * blend);
    }
  }
}

const lengthOf = (x: number, y: number, z: number): number => Math.sqrt(x * x + y * y + z * z);

/** From how far a point is beyond each pair of faces. */
function beyondBox(x: number, y: number, z: number): number {
  return lengthOf(Math.max(x, 0), Math.max(y, 0), Math.max(z, 0)) + Math.min(Math.max(x, y, z), 0);
}

/** From a point over the radii `a`, `b` and `c`. It is the implicit function over its gradient, which is exact for a sphere. */
function beyondEllipsoid(x: number, y: number, z: number, a: number, b: number, c: number): number {
  const radii = lengthOf(x, y, z);
  const least = Math.min(a, b, c);
  // Inside, that quotient depends on the way to the center, and can be deeper than the ellipsoid is thick.
  return (radii - 1) * (radii > 1 ? radii / lengthOf(x / a, y / b, z / c) : least);
}
