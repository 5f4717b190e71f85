// Prints the error against path tracing, on pixels rendered through the public API.

import { measureCloudSet } from "../../tests/support/cloudReference.js";
import { measureSkySet } from "../../tests/support/skyReference.js";

import clouds from "../../tests/reference/cloud-radiance.json" with { type: "json" };
import otherMedia from "../../tests/reference/other-media.json" with { type: "json" };
import sky from "../../tests/reference/sky-radiance.json" with { type: "json" };
import { runTool } from "../runTool.ts";

const percent = (share) => +(100 * share).toFixed(2);

await runTool(async () => {
  const table = {};
  for (const set of [...sky, ...otherMedia, ...clouds]) {
    console.error(`${set.name}…`);
    const { mean, worst, transmittance } = await (set.medium ? measureSkySet(set) : measureCloudSet(set));
    table[set.name] = { rays: set.rays.length, "mean %": percent(mean), "worst %": percent(worst) };
    if (transmittance) table[set.name]["worst transmittance %"] = percent(transmittance);
  }
  console.table(table);
});
