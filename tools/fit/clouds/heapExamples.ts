// Random rays through random heaps.

import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Grid, GridRay } from "../../tracer/grid.ts";
import { drawHeap, type HeapKind } from "../../tracer/heaps.ts";
import { Random } from "../../tracer/random.ts";
import { exampleOf, lobeOf, trainingPhase, type Example } from "./example.ts";
import { traced } from "./traced.ts";

const SUNS = 4;
const RAYS_PER_SUN = 100;
const PATHS = 400;
/** Fainter rays add next to nothing to a picture. */
const LEAST_OPTICAL_DEPTH = 0.3;
/** The fractions of the rays that look toward the sun, where the light changes fastest, and that start in the cloud. */
const SUNWARD_FRACTION = 0.15;
const INNER_FRACTION = 0.08;

function drawRay(grid: Grid, sun: Vector3, random: Random): GridRay {
  const view = random.direction(-1);
  if (random.between(0, 1) < SUNWARD_FRACTION) view.scaleInPlace(random.between(0, 0.7)).addInPlace(sun).normalize();
  const isInner = random.between(0, 1) < INNER_FRACTION;
  for (;;) {
    const point = Vector3.FromArray(grid.meters.map((meters) => meters * random.between(0.02, 0.98)));
    const behind = grid.march(point, view.negate());
    const start = isInner ? point : behind.end.add(view.scale(grid.meters[0] / grid.size[0]));
    if (grid.march(start, view).opticalDepth > LEAST_OPTICAL_DEPTH && behind.opticalDepth >= Number(isInner))
      return { sun, start, view };
  }
}

export function heapExamples(kind: HeapKind, seed: number): Example[] {
  const [grid, phase] = [drawHeap(kind, seed), trainingPhase(seed)];
  const random = new Random(Math.imul(seed + 1, 0x85ebca77));
  const suns = Array.from({ length: SUNS }, () => random.direction(-0.1));
  const rays = suns.flatMap((sun) => Array.from({ length: RAYS_PER_SUN }, () => drawRay(grid, sun, random)));
  return traced(`${kind}-${seed}`, () => grid.trace(rays, lobeOf(phase), PATHS)).flatMap(([radiance, risen], i) => {
    const { sun, start, view } = rays[i]!;
    const probe = (place: number, direction: Vector3): number =>
      grid.march(grid.march(start, view, 0.9999 * place).end, direction).opticalDepth;
    const openness = kind === "deck" ? random.between(0, 1) : 1;
    const ray = { sun, view, opticalDepth: grid.march(start, view).opticalDepth, openness, radiance, risen, probe };
    return (i % 4 === 0 ? [false, true] : [false]).map((isFromFirst) => exampleOf(ray, phase, isFromFirst));
  });
}
