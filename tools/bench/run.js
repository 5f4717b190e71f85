import "../headless/dawn.ts";
import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { runTool } from "../runTool.ts";
import { benchAuto } from "./auto.js";
import { benchCpu, benchWeather } from "./cpu.js";
import { benchCrowds } from "./crowds.js";
import { benchFeatures } from "./features.js";
import { benchGame } from "./game.js";
import { benchGlobe } from "./globe.js";
import { benchInteriors } from "./interiors.js";
import { benchLayers } from "./layers.js";
import { benchLight } from "./light.js";
import { benchMemory } from "./memory.js";
import { benchScaling } from "./scaling.js";
import { benchSamples, benchScenes } from "./scenes.js";
import { benchStalls } from "./stalls.js";
import { benchSurface } from "./surface.js";

/** These need nothing but Node and a Vulkan driver. */
const PARTS = {
  game: benchGame,
  auto: benchAuto,
  scenes: benchScenes,
  features: benchFeatures,
  layers: benchLayers,
  light: benchLight,
  globe: benchGlobe,
  samples: benchSamples,
  surface: benchSurface,
  stalls: benchStalls,
  scaling: benchScaling,
  crowds: benchCrowds,
  interiors: benchInteriors,
  memory: benchMemory,
  cpu: benchCpu,
  weather: benchWeather,
};

const OPTIONS = {
  size: { type: "string", default: "640x360" },
  out: { type: "string", default: "out/bench" },
  /** For `stalls`, `scaling`, `globe` and `peers`, whose rows are slow: only those whose names hold this text. */
  rows: { type: "string", default: "" },
};

function print(rows) {
  const columns = new Set(Object.values(rows).flatMap(Object.keys));
  columns.delete("passes");
  if (columns.size > 0) console.table(rows, [...columns]);
  for (const [row, { passes }] of Object.entries(rows)) {
    if (passes)
      console.log(
        `${row}: ${Object.entries(passes)
          .map((pair) => pair.join(" "))
          .join(", ")}`,
      );
  }
}

/** Runs the parts that the command line names, or all, and prints each as a table and into a JSON file. */
export function runBench(moreParts = {}) {
  return runTool(async () => {
    const parts = { ...PARTS, ...moreParts };
    const { values, positionals } = parseArgs({ allowPositionals: true, options: OPTIONS });
    const [width, height] = values.size.split("x").map(Number);
    if (!(width >= 16 && height >= 16) || positionals.some((name) => !Object.hasOwn(parts, name))) {
      throw new Error(
        `Usage: bench [${Object.keys(parts).join(" ")}] [--size WIDTHxHEIGHT] [--rows TEXT] [--out FOLDER]`,
      );
    }

    const choose = (rows) => {
      const chosen = Object.entries(rows).filter(([name]) => name.includes(values.rows));
      if (chosen.length > 0) return chosen;
      throw new Error(`--rows got "${values.rows}"; expected a part of one of: ${Object.keys(rows).join("; ")}.`);
    };

    const results = { adapter: (await navigator.gpu.requestAdapter()).info.device, width, height };
    mkdirSync(values.out, { recursive: true });
    for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
      console.log(`\n${name}, on ${results.adapter}`);
      results[name] = await parts[name]({ width, height }, { out: values.out, choose });
      print(results[name]);
      writeFileSync(`${values.out}/results.json`, JSON.stringify(results, null, 2));
    }
  });
}
