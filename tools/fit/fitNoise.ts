// The constants that give each of the clouds' noises a known mean and standard deviation.

import { compile } from "./compute.ts";

import { mean } from "../measure/measures.ts";
import { findConstant } from "./constants.ts";
import shader from "./noise.wgsl";
import { report, rounded } from "./report.ts";
import { scan } from "./scan.ts";

const SAMPLES = 2 ** 17;
/** In the order of the shader's results. */
const NOISES = [
  "plane",
  "volume",
  "mounds",
  "billows",
  "cumulus",
  "sheets",
  "tops",
  "bases",
  "cloudlets",
  "rolls",
  "fibers",
  "cushions",
] as const;

type Moments = Record<(typeof NOISES)[number], { mean: number; deviation: number }>;

async function measure(): Promise<Moments> {
  const values = await (await compile(shader))({}, NOISES.length * SAMPLES, SAMPLES);
  const entries = NOISES.map((name, channel) => {
    const own = values.filter((_, i) => i % NOISES.length === channel);
    const middle = mean(own);
    return [name, { mean: middle, deviation: Math.sqrt(mean(own.map((value) => (value - middle) ** 2))) }];
  });
  return Object.fromEntries(entries) as Moments;
}

/** The two constants that make a noise standard, from its moments with those in use. */
function reportStandard(prefix: string, moments: Moments["plane"]): void {
  const names = [`${prefix}_MEAN`, `${prefix}_DEVIATION`];
  const [offset = NaN, scale = NaN] = names.flatMap((name) => findConstant(name));
  const [height, spread] = [offset + scale * moments.mean, scale * moments.deviation];
  report(names, [height, spread], ([middle = NaN, deviation = NaN]) => {
    return `mean ${rounded((height - middle) / deviation)} and deviation ${rounded(spread / deviation)}, for 0 and 1`;
  });
}

export default async function fitNoise(): Promise<void> {
  const { plane, volume, mounds, cushions, fibers, cumulus, sheets, tops, bases, cloudlets, rolls } = await measure();

  const [gain = NaN] = findConstant("PERLIN_GAIN");
  report(["PERLIN_GAIN"], [gain / mean([plane.deviation, volume.deviation])], ([other = NaN]) => {
    const [flat, deep] = [plane, volume].map(({ deviation }) => rounded((deviation * other) / gain));
    return `deviation ${flat} on a plane and ${deep} in a volume, for 1`;
  });

  reportStandard("MOUND", mounds);
  reportStandard("CUSHION", cushions);
  reportStandard("FIBER", fibers);

  const billowError = async (): Promise<number[]> => [(await measure()).billows.mean - 0.5];
  await scan(
    "BILLOW_FALLOFF",
    [1.4, 1.6, 1.8, 2],
    billowError,
    ([error = NaN]) => `mean ${rounded(0.5 + error)}, for 0.5`,
  );

  console.log("The field's and the pattern's channels, which should each have a mean of 0 and a deviation of 1");
  for (const [name, moments] of Object.entries({ cumulus, sheets, tops, bases, cloudlets, rolls })) {
    console.log(`  ${name}: ${rounded(moments.mean)} and ${rounded(moments.deviation)}`);
  }
}
