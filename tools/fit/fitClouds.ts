// Fits the constants of the clouds' scattering function to path-traced slabs and balls, and writes them to the shader.
// The samples are drawn at random and share no ray with the reference table that the tests check.

import { Headless } from "../headless/headless.ts";

import { writeFile } from "node:fs/promises";
import { Kernel } from "../../packages/core/src/gpu/kernel.ts";
import { runTool } from "../runTool.ts";
import shader from "./fit.wgsl";
import { leastSquares } from "./leastSquares.ts";
import table from "./samples.json" with { type: "json" };

type Row = [
  shape: string,
  depth: number,
  g: number,
  sun: number,
  elevation: number,
  azimuth: number,
  offset: number,
  radiance: number,
];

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

const rows = table.rows as Row[];

function direction(elevation: number, azimuth: number): number[] {
  const [up, around] = [(elevation * Math.PI) / 180, (azimuth * Math.PI) / 180];
  return [Math.cos(up) * Math.sin(around), Math.sin(up), Math.cos(up) * Math.cos(around)];
}

await runTool(async () => {
  const { gpu } = await Headless.create({ width: 1, height: 1 });
  const kernel = await Kernel.compile(gpu, "fit", shader);
  const buffer = (values: number[]): { binding: GPUBufferBinding } => {
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
    const made = gpu.device.createBuffer({ size: 4 * values.length, usage });
    gpu.device.queue.writeBuffer(made, 0, new Float32Array(values));
    return { binding: { buffer: made } };
  };
  const samples = buffer(
    rows.flatMap(([shape, depth, g, sun, elevation, azimuth, offset]) => {
      return [...direction(sun, 0), Number(shape === "ball"), ...direction(elevation, azimuth), depth, g, offset, 0, 0];
    }),
  );

  /** The logarithm of the model over the truth, for each candidate and sample. */
  const logErrors = async (candidates: readonly number[][]): Promise<number[][]> => {
    const radiances = buffer(new Array<number>(candidates.length * rows.length).fill(0));
    const own = { samples, candidates: buffer(candidates.flat().map(Math.exp)), radiances };
    kernel.run({}, own, rows.length, candidates.length);
    const { buffer: results } = radiances.binding;
    const values = new Float32Array(
      await gpu.read(results.size, (encoder, copy) => encoder.copyBufferToBuffer(results, 0, copy, 0, results.size)),
    );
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

  const [errors = []] = await logErrors([fit]);
  for (const shape of ["slab", "ball"]) {
    const own = errors.filter((_, i) => rows[i]?.[0] === shape).map((error) => Math.abs(Math.expm1(error)));
    console.log(
      `${shape}: mean error ${((100 * own.reduce((a, b) => a + b)) / own.length).toFixed(1)}% over ${own.length} samples`,
    );
  }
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
});
