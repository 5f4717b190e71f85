// The logistic form of the normal quantile, which turns a cover into a threshold on the cloud field.

import { integrate } from "../measure/measures.ts";
import { fitModel } from "./leastSquares.ts";
import { report, rms, rounded, worst } from "./report.ts";

/** Thresholds out to this many deviations give the covers from 1% to 99%. */
const FARTHEST = 2.33;
const STEPS = 100;

const normalDensity = (x: number): number => Math.exp(-0.5 * x * x) / Math.sqrt(2 * Math.PI);

export default async function fitQuantile(): Promise<void> {
  // Both the form and the truth are symmetric about a cover of a half.
  const thresholds = Array.from({ length: STEPS }, (_, i) => (FARTHEST * (i + 1)) / STEPS);
  const covers = thresholds.map((threshold) => 0.5 - integrate(normalDensity, 0, threshold));
  const errorsOf = ([scale = NaN]: number[]): number[] =>
    covers.map((cover, i) => 1 / (1 + Math.exp(thresholds[i]! / scale)) - cover);
  report(["LOGISTIC_SCALE"], await fitModel(errorsOf, [0.5]), (values) => {
    return `RMS error in the cover ${rounded(rms(errorsOf(values)))}, worst ${rounded(worst(errorsOf(values)))}`;
  });
}
