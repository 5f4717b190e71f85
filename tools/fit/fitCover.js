// The two corrections that make a weather's `cover` the fraction of the ground with cloud overhead, on rendered pixels.

import { Rig } from "../headless/rig.js";

import { coverMeter } from "../measure/cover.js";
import { rms, rounded, worst } from "./report.ts";
import { scan } from "./scan.ts";

/** Those of the tests are 0 and 1. */
const SEEDS = [2, 3, 4];
const COVERS = [0.15, 0.4, 0.7];
/** Anvils play no part in these. */
const HEAPS = [
  { type: 0.5, baseMeters: 1200, topMeters: 2200 },
  { type: 1, baseMeters: 1500, topMeters: 3200 },
];
const TOWERS = [
  { type: 1.75, baseMeters: 1100, topMeters: 7500 },
  { type: 2, baseMeters: 1000, topMeters: 9000 },
  { type: 2, baseMeters: 1000, topMeters: 9000, wind: [14, 9], instability: 0.8 },
];

async function coverErrors(layers) {
  const errors = [];
  for (const seed of SEEDS) {
    const measure = await coverMeter(seed);
    for (const layer of layers) {
      for (const cover of COVERS) errors.push((await measure({ ...layer, cover })) - cover);
    }
    Rig.closeAll();
  }
  return errors;
}

const describe = (errors) => `RMS error in the cover ${rounded(rms(errors))}, worst ${rounded(worst(errors))}`;

export default async function fitCover() {
  await scan("RIM_LOSS", [0, 0.08, 0.16], () => coverErrors(HEAPS), describe);
  await scan("ANVIL_GAIN", [0, 0.2, 0.4], () => coverErrors(TOWERS), describe);
}
