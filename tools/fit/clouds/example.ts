// A path-traced ray, with what `scattering.wgsl` would be told about it.

import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { DROPLETS, type Phase } from "../../../packages/clouds/src/light/phase.ts";
import { henyeyGreenstein } from "../../measure/measures.ts";
import type { Lobe } from "../../tracer/grid.ts";
import { Random } from "../../tracer/random.ts";
import { findConstant } from "../constants.ts";

export interface Example {
  readonly inputs: number[];
  /** What each of the network's gains is multiplied by, and the radiance of single scattering, to which they add. */
  readonly octaves: number[];
  readonly single: number;
  readonly radiance: number;
  readonly fromAbove: number;
}

/** A ray through any cloud. Its places are named by their optical depth from the eye. */
export interface Probed {
  readonly sun: Vector3;
  readonly view: Vector3;
  readonly opticalDepth: number;
  readonly radiance: number;
  readonly risen: number;
  /** Cones narrow to rays as it falls to 0. */
  readonly openness: number;
  /** The optical depth from a place along a direction. */
  probe(place: number, direction: Vector3): number;
}

const DECAYS = findConstant("OCTAVE_DECAYS");
const [CONE_SLOPE] = findConstant("CONE_SLOPE") as [number];
const [THINNEST, THICKEST] = findConstant("SCALED_DEPTH_RANGE") as [number, number];

/** Half are droplets, and most of the rest have a g near theirs. */
export function trainingPhase(index: number): Phase {
  const g = [0.85, 0.75, 0.85, 0.9, 0.85, 0.6][(index >> 1) % 6]!;
  return index % 2 === 1 ? DROPLETS : { g, alpha: 0, peak: 0, meanCosine: g };
}

/** The peak is traced as going straight on. */
export const lobeOf = ({ g, alpha, peak }: Phase): Lobe => ({ g, alpha, weight: 1 - peak });

const turns = new Random(1);

/** The mean along four rays that lean from an axis. */
function coneDepth(ray: Probed, place: number, axis: Vector3): number {
  const one = axis
    .cross(turns.direction(-1))
    .normalize()
    .scale(CONE_SLOPE * ray.openness);
  const leans = [one, axis.cross(one)].flatMap((lean) => [lean, lean.negate()]);
  return leans.reduce((sum, lean) => sum + ray.probe(place, axis.add(lean).normalize()), 0) / 4;
}

/** The cones start from the last of the four places, or from the first. */
export function exampleOf(ray: Probed, phase: Phase, isFromFirst: boolean): Example {
  const { sun, view, opticalDepth } = ray;
  const { g, alpha, peak, meanCosine } = phase;
  const cosine = sun.dot(view);
  const opacity = 1 - Math.exp(-opticalDepth);
  const places = [1, 3, 5, 7].map((eighths) => Math.min(-Math.log(1 - eighths / 8), opticalDepth));
  const toLight = places.map((place) => ray.probe(place, sun));
  const sumOver = (decay: number): number =>
    toLight.reduce(
      (sum, depth, i) => sum + Math.min(Math.max(opacity - i / 4, 0), 1 / 4) * Math.exp(-decay * depth),
      0,
    );
  const draine = (henyeyGreenstein(cosine, g) * (1 + alpha * cosine ** 2)) / (1 + (alpha * (1 + 2 * g * g)) / 3);

  const level = Vector3.Up().cross(sun).normalize();
  const rising = sun.cross(level);
  const probed = isFromFirst ? 0 : 3;
  const place = places[probed]!;
  const encode = (depth: number): number => 0.5 * Math.log(Math.min((1 - meanCosine) * depth, THICKEST) + THINNEST);
  const [toward, away, above, below, left, right] = [sun, rising, level]
    .flatMap((axis) => [axis, axis.negate()])
    .map((axis) => encode(coneDepth(ray, place, axis))) as [number, number, number, number, number, number];
  // prettier-ignore
  const inputs = [
    toward, away, above, below,
    0.5 * (left + right), Math.abs(left - right), (left - right) * view.dot(level), encode(toLight[probed]!),
    cosine, view.dot(rising), sun.y, 0.5 * Math.log(4 * Math.PI * henyeyGreenstein(cosine, meanCosine ** 2)),
    encode(opticalDepth), encode(coneDepth(ray, place, view)), 2 * peak, Math.log(1 - meanCosine) + 2,
  ];
  return {
    inputs,
    octaves: DECAYS.map((decay) => sumOver(decay * (1 - meanCosine))),
    single: (1 - peak) * draine * sumOver(1 - peak),
    radiance: ray.radiance,
    fromAbove: ray.risen / (1 - Math.exp(-(1 - peak) * opticalDepth)),
  };
}
