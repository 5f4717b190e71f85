// A game's frame, as the playground's benchmark page measures it.
import { Headless } from "../headless/headless.ts";
import { measureGame } from "../../playground/src/benchmark/measure.ts";
import { reportOf } from "../../playground/src/benchmark/report.ts";

const FRAMES = 32;

export async function benchGame(size) {
  const headless = await Headless.create({ ...size, deviceDescriptor: { requiredFeatures: ["timestamp-query"] } });
  const timings = await measureGame(headless.engine, { quality: "high", frames: FRAMES });
  headless.throwErrors();
  return reportOf(timings);
}
