// Random rays through even slabs and balls. Lengths are optical depths.

import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Phase } from "../../../packages/clouds/src/light/phase.ts";
import { Random } from "../../tracer/random.ts";
import { traceClouds, type CloudRay } from "../../tracer/tracers.ts";
import { exampleOf, lobeOf, trainingPhase, type Example, type Probed } from "./example.ts";
import { traced } from "./traced.ts";

const PATHS = 600;
/** The sine of the lowest sun and view over a slab. */
const LEAST_SINE = 0.03;
/** This fraction of the rays look toward the sun, where the light changes fastest. */
const SUNWARD_FRACTION = 0.15;

type Drawn = Omit<Probed, "radiance" | "risen"> & { readonly size: number; readonly offset?: number };

function drawView(sun: Vector3, lowest: number, random: Random): Vector3 {
  const view = random.direction(lowest);
  if (random.between(0, 1) < SUNWARD_FRACTION) view.scaleInPlace(random.between(0, 0.7)).addInPlace(sun).normalize();
  else if (random.between(0, 1) < 0.5) view.y *= -1;
  return view;
}

function drawSlab(random: Random): Drawn {
  const sun = random.direction(LEAST_SINE);
  const view = drawView(sun, LEAST_SINE, random);
  // A sun that has set shines on the base.
  if (sun.y < 0.2 && random.between(0, 1) < 0.3) [sun.y, view.y] = [-sun.y, -view.y];
  const size = random.logBetween(0.03, 300);
  const reach = size * random.logBetween(8, 200);
  const probe = (place: number, { y }: Vector3): number => {
    const height = place * view.y + (view.y > 0 ? 0 : size);
    return y === 0 ? reach : Math.min(Math.max((y > 0 ? size - height : -height) / y, 0), reach);
  };
  return { sun, view, size, opticalDepth: size / Math.abs(view.y), openness: 0, probe };
}

function drawBall(random: Random): Drawn {
  const sun = random.direction(-0.2);
  const view = drawView(sun, 0, random);
  const [size, offset] = [random.logBetween(0.3, 300), random.between(-0.97, 0.97)];
  const opticalDepth = size * Math.sqrt(1 - offset ** 2);
  const above = Vector3.Up().subtract(view.scale(view.y)).normalize();
  const probe = (place: number, direction: Vector3): number => {
    const point = above.scale((offset * size) / 2).add(view.scale(place - opticalDepth / 2));
    const middle = -point.dot(direction);
    return Math.max(middle + Math.sqrt(Math.max(middle ** 2 - point.lengthSquared() + size ** 2 / 4, 0)), 0);
  };
  return { sun, view, size, offset, opticalDepth, openness: 1, probe };
}

/** One in eight has any g that the settings allow. */
function drawPhase(index: number, random: Random): Phase {
  const g = 1 - random.logBetween(0.05, 1);
  return index % 8 === 6 ? { g, alpha: 0, peak: 0, meanCosine: g } : trainingPhase(index);
}

function rayOf(shape: string, { sun, view, size, offset }: Drawn, phase: Phase): CloudRay {
  const { g, alpha, weight } = lobeOf(phase);
  const degrees = (radians: number): number => (radians * 180) / Math.PI;
  const [sunElevation, viewElevation] = [degrees(Math.asin(sun.y)), degrees(Math.asin(view.y))];
  const viewAzimuth = degrees(Math.atan2(view.x, view.z) - Math.atan2(sun.x, sun.z));
  return {
    shape,
    opticalDepth: weight * size,
    albedo: 1,
    anisotropy: g,
    alpha,
    sunElevation,
    viewElevation,
    viewAzimuth,
    offset,
  };
}

export function evenExamples(shape: "slab" | "ball", count: number): Example[] {
  const random = new Random(1);
  const rays = Array.from({ length: count }, () => (shape === "slab" ? drawSlab : drawBall)(random));
  const phases = rays.map((_, i) => drawPhase(i, random));
  const results = traced(`${count}-${shape}s`, () => {
    const lines = rays.map((ray, i) => rayOf(shape, ray, phases[i]!));
    return traceClouds(lines, PATHS).map(({ radiance, risen }) => [radiance, risen]);
  });
  return results.map(([radiance, risen], i) => exampleOf({ ...rays[i]!, radiance, risen }, phases[i]!, i % 7 === 0));
}
