// Prints the fractal dimension of fair cumulus and the power law of its sizes, at two resolutions.

import { patchesFromAbove, statisticsOf } from "./outlines.js";

import { Rig } from "../headless/rig.js";
import { runTool } from "../runTool.ts";

const SEEDS = [11, 12, 13, 14, 15, 16];
const SIDE = 1024;

await runTool(async () => {
  const table = {};
  for (const pixelMeters of [25, 50]) {
    const patches = [];
    for (const seed of SEEDS) {
      patches.push(...(await patchesFromAbove(seed, SIDE, pixelMeters)));
      Rig.closeAll();
    }
    const { dimension, exponent, fit, counts } = statisticsOf(patches);
    const figures = Object.entries({ dimension, exponent, "R²": fit }).map(([name, value]) => [
      name,
      +value.toFixed(2),
    ]);
    table[`${pixelMeters} m pixels`] = { ...Object.fromEntries(figures), "clouds by size": counts.join(" ") };
  }
  console.table(table);
});
