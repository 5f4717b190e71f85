// Prints what a frame of fog costs with 16 and with 256 small lamps, timed in turn so that both see the same machine.

import { even, fogRig } from "../../tests/support/fogRig.js";

import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { runTool } from "../runTool.ts";

const ROUNDS = 15;

await runTool(async () => {
  const rig = await fogRig({ night: true, width: 640, height: 360, fov: 60, fog: { ...even(0.02), reachMeters: 200 } });
  // A grid of 16 × 16 lamps of 4 m range, 6 m apart and all in view, of which every fourth each way makes the 16.
  const lamps = Array.from({ length: 256 }, (_, i) => {
    const [column, row] = [i % 16, Math.floor(i / 16)];
    const light = new PointLight("lamp", new Vector3(6 * (column - 7.5), 97, 50 + 6 * row), rig.scene);
    light.range = 4;
    return { entry: rig.sky.fog.addLight(light), isFew: column % 4 === 0 && row % 4 === 0 };
  });
  await rig.draw();
  const times = { 16: [], 256: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const count of [16, 256]) {
      for (const { entry, isFew } of lamps) entry.strength = Number(isFew || count === 256);
      const start = performance.now();
      await rig.headless.draw(rig.scene);
      times[count].push(performance.now() - start);
    }
  }
  const [few, many] = [times[16], times[256]].map((each) => each.sort((a, b) => a - b)[ROUNDS >> 1]);
  console.log(
    `Median frame: ${few.toFixed(1)} ms with 16 lamps, ${many.toFixed(1)} ms with 256. Ratio: ${(many / few).toFixed(2)}`,
  );
});
