// Tukey's lambda form of the normal quantile, which turns a cover into a threshold on the cloud field.

import { integrate } from "../measure/measures.ts";
import { fitModel } from "./leastSquares.ts";
import { report, rms, rounded, worst } from "./report.ts";

/** Thresholds out to this many deviations give the covers from 1% to 99%. Past those the product stretches the form. */
const FARTHEST = 2.33;
const STEPS = 100;

const normalDensity = (x: number): number => Math.exp(-0.5 * x * x) / Math.sqrt(2 * Math.PI);

export default async function fitQuantile(): Promise<void> {
  // Both the form and the truth are symmetric about a cover of a half.
  const thresholds = Array.from({ length: STEPS }, (_, i) => (FARTHEST * (i + 1)) / STEPS);
  const covers = thresholds.map((threshold) => 0.5 - integrate(normalDensity, 0, threshold));
  const errorsOf = ([lambda = NaN, scale = NaN]: number[]): number[] =>
    covers.map((cover, i) => scale * ((1 - cover) ** lambda - cover ** lambda) - thresholds[i]!);
  report(["TUKEY"], await fitModel(errorsOf, [0.2, 4]), (values) => {
    return `RMS error ${rounded(rms(errorsOf(values)))} deviations, worst ${rounded(worst(errorsOf(values)))}`;
  });
}
