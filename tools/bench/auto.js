// The quality "auto" in the game's frame, on the real clock, with a budget that `high` overruns.
import { Headless } from "../headless/headless.ts";
import { openGame } from "./game.js";
import { FRAME_SECONDS, SHOTS } from "../../playground/src/benchmark/game.ts";
import { setPose } from "../../playground/src/scenes/index.ts";
import { mean } from "../measure/measures.ts";
import { millisecondsOf, rounded } from "./statistics.js";

/** Of the slowest shot's frame at `high`. */
const BUDGET_FRACTION = 0.8;
const SHOT_FRAMES = 20;
const LAPS = 2;

async function fly(headless, options, laps) {
  const { scene, camera, sky } = await openGame(headless, options);
  const shots = [];
  for (const poseAt of Array.from({ length: laps }, () => Object.values(SHOTS)).flat()) {
    const frames = [];
    for (let frame = 0; frame < SHOT_FRAMES; frame++) {
      setPose(camera, undefined, poseAt(frame * FRAME_SECONDS));
      const milliseconds = await millisecondsOf(() => headless.draw(scene));
      headless.engine.getDeltaTime = () => milliseconds;
      frames.push({ milliseconds, quality: sky.quality });
    }
    shots.push(frames);
  }
  scene.dispose();
  return shots;
}

const meanOf = (frames) => mean(frames.map(({ milliseconds }) => milliseconds));

export async function benchAuto(size) {
  const headless = await Headless.createTimed(size);
  const budget = BUDGET_FRACTION * Math.max(...(await fly(headless, {}, 1)).map(meanOf));
  const shots = await fly(
    headless,
    { quality: "auto", frameBudgetMilliseconds: Math.min(Math.max(budget, 1), 1000) },
    LAPS,
  );
  const names = Object.keys(SHOTS);
  return Object.fromEntries(
    shots.map((frames, i) => [
      `${i + 1}. ${names[i % names.length]}`,
      {
        "frame over budget": rounded(meanOf(frames) / budget),
        "clouds' scales": [...new Set(frames.map(({ quality }) => rounded(quality.clouds.resolutionScale)))].join(", "),
      },
    ]),
  );
}
