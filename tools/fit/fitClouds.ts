// Fits the constants of the clouds' scattering function to path-traced slabs and balls, and writes them to the shader.
// The samples are drawn at random and share no ray with the reference table that the tests check.

import { compile } from "./compute.ts";

import { writeFile } from "node:fs/promises";
import { mean } from "../measure/measures.ts";
import type { Sample } from "../tracer/samples.ts";
import { findConstant } from "./constants.ts";
import shader from "./fit.wgsl";
import { leastSquares } from "./leastSquares.ts";
import { percent } from "./report.ts";
import table from "./samples.json" with { type: "json" };

const OUTPUT = "packages/clouds/src/light/fit.wgsl";
/** In the order of `ScatteringFit`. The fit works on logarithms, which keeps them positive. */
const START = [
  [1, 2, 3, 6, 0.1, 2],
  [0.5, 2.5, 2, 0.5, 3, 3],
  [0.3, 6, 3, 1, 1, 1],
  [1, 1, 0.8, 0.8, 1.5, 1.5],
  [0.3, 0.5, 3, 1, 1],
].flat();
/** A weak pull toward the start keeps constants that the samples hardly decide from running off. */
const PULL = 0.2;

const rows = table.rows as Sample[];

function direction(elevation: number, azimuth: number): number[] {
  const [up, around] = [(elevation * Math.PI) / 180, (azimuth * Math.PI) / 180];
  return [Math.cos(up) * Math.sin(around), Math.sin(up), Math.cos(up) * Math.cos(around)];
}

export default async function fitClouds(): Promise<void> {
  const run = await compile(shader);
  const samples = rows.flatMap(([shape, opticalDepth, g, sun, elevation, azimuth, offset]) => {
    return [
      ...direction(sun, 0),
      Number(shape === "ball"),
      ...direction(elevation, azimuth),
      opticalDepth,
      g,
      offset,
      0,
      0,
    ];
  });

  /** The logarithm of the model over the truth, for each candidate and sample. */
  const logErrors = async (candidates: readonly number[][]): Promise<number[][]> => {
    const inputs = { samples, candidates: candidates.flat().map(Math.exp) };
    const values = await run(inputs, candidates.length * rows.length, rows.length, candidates.length);
    return candidates.map((_, i) => rows.map((row, j) => Math.log((values[i * rows.length + j] as number) / row[7])));
  };

  const start = START.map(Math.log);
  const pull = (candidate: number[] = []): number[] =>
    candidate.map((value, i) => PULL * (value - (start[i] as number)));
  const fit = await leastSquares(
    async (all) => (await logErrors(all)).map((errors, i) => [...errors, ...pull(all[i])]),
    start,
    60,
  );

  const inUse = findConstant("FIT");
  const both = await logErrors([inUse.map(Math.log), fit]);
  for (const shape of ["slab", "ball"]) {
    const [before, after] = both.map((errors) => {
      return percent(mean(errors.filter((_, i) => rows[i]?.[0] === shape).map((error) => Math.abs(Math.expm1(error)))));
    });
    console.log(`${shape}: mean error ${before} in use, and ${after} found`);
  }
  const changes = fit.map((value, i) => Math.abs(Math.exp(value) / (inUse[i] as number) - 1));
  console.log(`FIT: the ${fit.length} values found lie within ${percent(Math.max(...changes))} of those in use`);

  const take = (from: number, to: number): string =>
    fit
      .slice(from, to)
      .map((value) => Math.exp(value).toFixed(3))
      .join(", ");
  const lobes = [0, 6, 12].map((first) => `    Lobe(${take(first, first + 6)}),\n`).join("");
  const pairs = [18, 20, 22].map((first) => `  vec2f(${take(first, first + 2)}),\n`).join("");
  const head = '// Written by `npm run fit`.\n\n#import "./scattering.wgsl"\n\n';
  await writeFile(
    OUTPUT,
    `${head}const FIT = ScatteringFit(\n  array(\n${lobes}  ),\n${pairs}  ${take(24, 29)},\n);\n`,
  );
}
