// Closed forms for where light scatters in an even slab: an exponential that is cut off at the slab's optical depth.

import { fitModel } from "./leastSquares.ts";
import { percent, report, rms, worst } from "./report.ts";

/** The clouds' lookup clamps a slab's transmittance to 0.005. */
const THICKEST_SLAB = -Math.log(0.005);
/** Past this the haze's form and the truth both near 1 / x. */
const THICKEST_HAZE = 50;
const STEPS = 500;

/** As fractions of the slab's width. */
const exactMean = (opticalDepth: number): number => 1 / opticalDepth - 1 / Math.expm1(opticalDepth);
const exactDeviation = (opticalDepth: number): number =>
  Math.sqrt(1 / opticalDepth ** 2 - 1 / (2 * Math.sinh(opticalDepth / 2)) ** 2);

const upTo = (last: number): number[] => Array.from({ length: STEPS }, (_, i) => (last * (i + 1)) / STEPS);

// The 12, the 2 and the 4 make each form exact in a thin slab.
const widthErrors = ([growth = NaN]: number[]): number[] =>
  upTo(THICKEST_SLAB).map((tau) => exactDeviation(tau) * Math.sqrt(12 + growth * tau ** 2) - 1);
const meanErrors = ([linear = NaN, quadratic = NaN]: number[]): number[] =>
  upTo(THICKEST_SLAB).map((tau) => 1 / (2 + tau * (linear + quadratic * tau)) / exactMean(tau) - 1);

export default async function fitExponential(): Promise<void> {
  const hazeError = worst(upTo(THICKEST_HAZE).map((x) => 1 / Math.sqrt(4 + x ** 2) / exactMean(x) - 1));
  console.log(`The haze's 1 / sqrt(4 + x²) has nothing to fit  (worst error ${percent(hazeError)})`);
  for (const [names, errorsOf] of [
    [["SLAB_WIDTH_GROWTH"], widthErrors],
    [["SLAB_MEAN_LINEAR", "SLAB_MEAN_QUADRATIC"], meanErrors],
  ] as const) {
    const found = await fitModel(
      errorsOf,
      names.map(() => 0.2),
    );
    report(
      [...names],
      found,
      (values) => `RMS error ${percent(rms(errorsOf(values)))}, worst ${percent(worst(errorsOf(values)))}`,
    );
  }
}
