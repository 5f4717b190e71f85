// Prints how far a bake lies from the settled screen, and how much of the sun's energy its disc has.

import { PHYSICAL, Rig, VOID } from "../headless/rig.js";
import { bakePanorama } from "babylon-welkin/bake";
import { runTool } from "../runTool.ts";
import { cellErrors, energyOf, seenBy } from "./panorama.js";

const SKIES = [
  ["clear", 50],
  ["fair", 35],
  ["fair", 2],
  ["overcast", 40],
  ["storm", 15],
  ["fog", 20],
  ["fair", -30],
];
/** Elevations and azimuths. None holds the sun, whose disc the screen dims. */
const VIEWS = [
  [15, 0],
  [15, 180],
  [15, 270],
  [75, 300],
];

const percent = (fraction) => Number((100 * fraction).toFixed(1));

async function againstScreen() {
  const rig = await Rig.create({ width: 96, height: 96, sky: { precipitation: false } });
  const rows = {};
  for (const [weather, elevation] of SKIES) {
    rig.sky.weather.set(weather);
    rig.sky.setSun({ elevation, azimuth: 100 });
    const panorama = await bakePanorama(rig.sky, { width: 768 });
    const errors = [];
    for (const view of VIEWS) {
      const screen = await rig.look(...view).settled();
      errors.push(cellErrors(seenBy(rig, panorama), screen));
    }
    rows[`${weather}, sun at ${elevation}°`] = {
      "mean %": percent(errors.reduce((sum, { mean }) => sum + mean, 0) / errors.length),
      "worst %": percent(Math.max(...errors.map(({ worst }) => worst))),
    };
  }
  return rows;
}

async function sunEnergy() {
  const { sky } = await Rig.create({ sky: { ...PHYSICAL, atmosphere: VOID, clouds: false } });
  const rows = {};
  for (const width of [64, 256, 512, 1024, 2048]) {
    const errors = [];
    for (const elevation of [5, 22.7, 45, 71.3, 90]) {
      sky.setSun({ elevation, azimuth: 3 * elevation });
      errors.push(...energyOf(await bakePanorama(sky, { width })).map((energy) => energy - 1));
    }
    rows[`${width} wide`] = { "least %": percent(Math.min(...errors)), "most %": percent(Math.max(...errors)) };
  }
  return rows;
}

await runTool(async () => {
  console.table(await sunEnergy());
  console.table(await againstScreen());
});
