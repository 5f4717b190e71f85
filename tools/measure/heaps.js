// Prints the error on images of clouds that the light was not fitted to: random heaps, or those of a table that is named.

import { measureCloudImages, traceCloudImages } from "./cloudImage.js";

import { readFileSync } from "node:fs";
import { lobeOf, trainingPhase } from "../fit/clouds/example.ts";
import { runTool } from "../runTool.ts";
import { drawHeap } from "../tracer/heaps.ts";

/** The fit's end at 699. Odd ones scatter as droplets do. */
const SEEDS = [1000, 1001, 1002, 1003, 1004, 1005];
const SUNS = [
  [55, 200],
  [20, 100],
  [25, 20],
  [8, 250],
];
const [SIDE, PATHS] = [20, 28_800];

const lobes = (forward) => ({ phase: { forward, backwardWeight: 0 } });
const byImage = (errors) => errors.map((error) => +(100 * error).toFixed(1));

await runTool(async () => {
  const [file] = process.argv.slice(2);
  if (file)
    return console.table([byImage(await measureCloudImages(JSON.parse(readFileSync(file, "utf8")), lobes(0.85)))]);
  const table = {};
  for (const seed of SEEDS) {
    const phase = trainingPhase(seed);
    const traced = traceCloudImages(drawHeap("heap", seed), SUNS, lobeOf(phase), SIDE, PATHS);
    const errors = await measureCloudImages(traced, phase.peak > 0 ? {} : lobes(phase.g));
    table[`${seed}, ${phase.peak > 0 ? "droplets" : `g = ${phase.g}`}`] = byImage(errors);
  }
  console.table(table);
});
