// A cloud given as a grid: its optical depths, and the rays that `grid.c` traces through it.

import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { traceRays } from "./tracers.ts";

export interface GridRay {
  readonly sun: Vector3;
  /** Inside the box. */
  readonly start: Vector3;
  readonly view: Vector3;
}

/** Draine's phase function, which is Henyey and Greenstein's with an `alpha` of 0. */
export interface Lobe {
  readonly g: number;
  readonly alpha: number;
  /** The fraction of the scattering that goes into it. The rest goes straight on. */
  readonly weight: number;
}

/** Laid out as `cumulus.json` and `addVolume` have it, in a box with a corner at the origin. */
export class Grid {
  constructor(
    readonly size: readonly [number, number, number],
    readonly meters: readonly [number, number, number],
    readonly extinctionPerMeter: ArrayLike<number>,
  ) {}

  /** For each ray: its radiance, and the fraction of its paths that scatter and leave upward. */
  trace(rays: readonly GridRay[], { g, alpha, weight }: Lobe, paths: number): number[][] {
    const lines = rays.map(({ sun, start, view }) => [sun, start, view].flatMap((vector) => vector.asArray()));
    const extinctions = Array.from(this.extinctionPerMeter, (value) => +(weight * value).toPrecision(4));
    return traceRays("grid", lines, [], [[...this.size, ...this.meters, g, alpha, paths], extinctions]);
  }

  /** From a point inside the box, by steps of half a voxel, until the box ends or the optical depth reaches `most`. */
  march(from: Vector3, direction: Vector3, most = Infinity): { opticalDepth: number; end: Vector3 } {
    const [width, height, depth] = this.meters;
    const step = 0.5 * Math.min(...this.meters.map((meters, axis) => meters / this.size[axis]!));
    const stride = direction.scale(step);
    const point = from.add(stride.scale(0.5));
    let opticalDepth = 0;
    while (Math.min(point.x, point.y, point.z, width - point.x, height - point.y, depth - point.z) >= 0) {
      const added = step * this.extinctionAt(point);
      if (opticalDepth + added > most)
        return { opticalDepth: most, end: point.add(stride.scale((most - opticalDepth) / added - 0.5)) };
      opticalDepth += added;
      point.addInPlace(stride);
    }
    return { opticalDepth, end: point };
  }

  private extinctionAt(point: Vector3): number {
    const { size, meters } = this;
    const voxel = (along: number, axis: number): number =>
      Math.min(Math.max((along / meters[axis]!) * size[axis]! - 0.5, 0), size[axis]! - 1.0001);
    const [x, y, z] = [voxel(point.x, 0), voxel(point.y, 1), voxel(point.z, 2)];
    let sum = 0;
    for (let i = 0; i < 8; i++) {
      const column = Math.floor(x) + (i & 1);
      const row = Math.floor(y) + ((i >> 1) & 1);
      const slice = Math.floor(z) + (i >> 2);
      const weight = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row)) * (1 - Math.abs(z - slice));
      sum += weight * this.extinctionPerMeter[column + size[0] * (row + size[1] * slice)]!;
    }
    return sum;
  }
}
