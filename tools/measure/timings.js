// Records the game's frames on each rung of "auto", for the governor's tests to play back.
import { Headless } from "../headless/headless.ts";
import { openGame } from "../bench/game.js";
import { writeFileSync } from "node:fs";
import { Ladder } from "../../packages/core/src/frame/ladder.ts";
import { FRAME_SECONDS, SHOTS } from "../../playground/src/benchmark/game.ts";
import { PassClock, skyMilliseconds } from "../../playground/src/benchmark/passClock.ts";
import { setPose } from "../../playground/src/scenes/index.ts";
import { runTool } from "../runTool.ts";

const FILE = "packages/core/fixtures/timings.json";
const SIZE = { width: 640, height: 360 };
/** Of each shot, from the cut on. */
const FRAMES = 6;

await runTool(async () => {
  const headless = await Headless.createTimed(SIZE);
  const clock = new PassClock(headless.engine._device);
  const { scene, camera, sky } = await openGame(headless);

  const rungs = [];
  for (const quality of new Ladder().rungs) {
    sky.setQuality(quality);
    await headless.draw(scene);
    const shots = [];
    for (const poseAt of Object.values(SHOTS)) {
      const frames = [];
      for (let frame = 0; frame < FRAMES; frame++) {
        setPose(camera, undefined, poseAt(frame * FRAME_SECONDS));
        const times = await clock.time(() => headless.record(scene));
        frames.push([times.whole, skyMilliseconds(times)].map(Math.round));
      }
      shots.push(frames);
    }
    rungs.push(shots);
  }
  const about =
    "By rung, shot and frame: the GPU's milliseconds, and those of the sky's passes. From `npm run measure:timings`.";
  writeFileSync(FILE, JSON.stringify({ about, adapter: headless.engine._device.adapterInfo.device, ...SIZE, rungs }));
  console.log(`Wrote ${FILE}.`);
});
