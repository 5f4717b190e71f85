import "../headless/dawn.ts";
import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { runTool } from "../runTool.ts";
import { benchCpu, benchWeather } from "./cpu.js";
import { benchMemory } from "./memory.js";
import { benchScaling } from "./scaling.js";
import { benchSamples, benchScenes, benchSteadiness } from "./scenes.js";

/** These need nothing but Node and a Vulkan driver. */
const PARTS = {
  scenes: benchScenes,
  samples: benchSamples,
  steadiness: benchSteadiness,
  scaling: benchScaling,
  memory: benchMemory,
  cpu: benchCpu,
  weather: benchWeather,
};

/** Runs the parts that the command line names, or all, and prints each as a table and into a JSON file. */
export function runBench(moreParts = {}) {
  return runTool(async () => {
    const parts = { ...PARTS, ...moreParts };
    const options = { size: { type: "string", default: "640x360" }, out: { type: "string", default: "out/bench" } };
    const { values, positionals } = parseArgs({ allowPositionals: true, options });
    const [width, height] = values.size.split("x").map(Number);
    if (!(width >= 16 && height >= 16) || positionals.some((name) => !Object.hasOwn(parts, name))) {
      throw new Error(`Usage: bench [${Object.keys(parts).join(" ")}] [--size WIDTHxHEIGHT] [--out FOLDER]`);
    }

    const results = { adapter: (await navigator.gpu.requestAdapter()).info.device, width, height };
    mkdirSync(values.out, { recursive: true });
    for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
      console.log(`\n${name}, on ${results.adapter}`);
      const rows = (results[name] = await parts[name]({ width, height }));
      const columns = new Set(Object.values(rows).flatMap(Object.keys));
      console.table(
        rows,
        [...columns].filter((column) => column !== "passes"),
      );
      for (const [row, { passes }] of Object.entries(rows)) {
        if (passes)
          console.log(
            `${row}: ${Object.entries(passes)
              .map((pair) => pair.join(" "))
              .join(", ")}`,
          );
      }
      writeFileSync(`${values.out}/results.json`, JSON.stringify(results, null, 2));
    }
  });
}
