import { isRecord, refusal } from "@welkin/settings";
import type { Figure } from "./globe/figure.ts";
import type { Point } from "./math.ts";

/** A position or a direction along the scene's axes. A Babylon `Vector3` is one. */
export interface Vector {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export type Coordinates = Record<keyof Vector, number>;

export const VECTOR = "a Vector3, or an object with x, y and z";

/** It makes no object unless it refuses, as a schema would. */
export function checkVector(vector: Vector, path: string): void {
  if (Number.isFinite(vector?.x) && Number.isFinite(vector.y) && Number.isFinite(vector.z)) return;
  const axis = isRecord(vector) && (["x", "y", "z"] as const).find((name) => !Number.isFinite(vector[name]));
  if (axis) throw refusal(`${path}.${axis}`, vector[axis], "a finite number");
  throw refusal(path, vector, VECTOR);
}

/** How the scene's coordinates map to places: meters east, above sea level and north. */
export class Space {
  /** There is none in a flat world. */
  readonly figure: Figure | undefined = undefined;

  /** `north` is +1 where north is +Z, and -1 in a right-handed scene. */
  constructor(
    readonly metersPerUnit: number,
    readonly originAltitudeMeters: number,
    readonly north: number,
  ) {}

  locate(position: Vector, result: Point): Point {
    checkVector(position, "position");
    result.x = position.x * this.metersPerUnit;
    result.y = position.y * this.metersPerUnit + this.originAltitudeMeters;
    result.z = position.z * this.metersPerUnit * this.north;
    return result;
  }

  /** The inverse of `locate`. */
  positionOf({ x, y, z }: Vector): Vector {
    const { metersPerUnit } = this;
    return {
      x: x / metersPerUnit,
      y: (y - this.originAltitudeMeters) / metersPerUnit,
      z: (z * this.north) / metersPerUnit + 0,
    };
  }

  /** Moves a place along the ground, by meters. */
  move(place: Point, east: number, north: number): Point {
    place.x += east;
    place.z += north;
    return place;
  }

  /** The same while it keeps its compass heading. */
  steer(place: Point, east: number, north: number): Point {
    return this.move(place, east, north);
  }

  /** The meters east, up and north from one place to another. */
  offsetBetween(from: Vector, to: Vector, result: Point): Point {
    result.x = to.x - from.x;
    result.y = to.y - from.y;
    result.z = to.z - from.z;
    return result;
  }

  /** A position in the straight meters that the voxel clouds count in. */
  cartesian(position: Vector, result: Point): Point {
    return this.locate(position, result);
  }

  cartesianDirection({ x, y, z }: Vector, result: Point): Point {
    result.x = x;
    result.y = y;
    result.z = z * this.north;
    return result;
  }
}
