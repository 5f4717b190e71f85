// A game's frame, as the playground's benchmark page measures it.
import { Headless } from "../headless/headless.ts";
import { GAME } from "../../playground/src/benchmark/game.ts";
import { measureGame } from "../../playground/src/benchmark/measure.ts";
import { reportOf } from "../../playground/src/benchmark/report.ts";
import { openScene } from "../../playground/src/scenes/index.ts";

const FRAMES = 32;

/** With its shaders compiled and its sky settled. */
export async function openGame(headless, options = {}) {
  const stage = await openScene(headless.engine, { ...GAME, options: { ...GAME.options, ...options } });
  await headless.ready(stage.scene);
  await headless.draw(stage.scene);
  await stage.sky.settle();
  await headless.draw(stage.scene);
  return stage;
}

export async function benchGame(size) {
  const headless = await Headless.createTimed(size);
  const timings = await measureGame(headless.engine, { quality: "high", frames: FRAMES });
  headless.throwErrors();
  return reportOf(timings);
}
