// Welkin and takram's clouds at one quality, over the same hills and through the same frames.
import { writeFileSync } from "node:fs";
import { Picture } from "../../headless/picture.ts";
import { rounded } from "../statistics.js";
import { brightnessOf, decode, errorOf } from "./pictures.js";
import { compare, race } from "./race.js";
import { SWING_FRAMES } from "./view.js";

/** A picture is usable once its brightness is within this fraction of the converged one's. */
const USABLE = 0.1;

/** Opens a side from nothing, swings once, and then lets it converge where it stands. */
async function start(open, options) {
  const contender = await open({ ...options, frames: SWING_FRAMES + 1 });
  const frames = await contender("firstPictures");
  const converged = decode(...(await contender("converge", SWING_FRAMES)));
  const brightness = brightnessOf(converged);
  const usable = frames.findIndex(({ url }) => Math.abs(brightnessOf(decode(url)) / brightness - 1) <= USABLE);
  if (usable < 0) throw new Error(`None of ${options.kind}'s first ${frames.length} frames was usable.`);
  const pictures = { usable: decode(frames[usable].url), moving: decode(frames.at(-1).url), converged };
  return { contender, pictures, usable: { frame: usable + 1, milliseconds: frames[usable].milliseconds } };
}

export async function againstTakram(open, { size, quality, coverage, cover, out }) {
  const sides = [
    await start(open, { kind: "welkin", size, quality }),
    await start(open, { kind: "takram", size, quality, coverage }),
  ];
  // Welkin is above. From the left: the first usable picture, the last of the swing, and the converged one.
  const sheet = Picture.sheet(
    sides.flatMap(({ pictures }) => Object.values(pictures)),
    3,
  );
  writeFileSync(`${out}/peers-${quality}.png`, sheet.toPng());

  const both = (figure) => sides.map(figure).join(" / ");
  const errors = (name) => both(({ pictures }) => rounded(100 * errorOf(pictures[name], pictures.converged)));
  const likeness = {
    "cover %": [cover.welkin, cover.takram].map((each) => rounded(100 * each)).join(" / "),
    brightness: both(({ pictures }) => rounded(brightnessOf(pictures.converged))),
  };
  const [ours, theirs] = sides.map(({ contender }) => contender);
  const rows = { [`takram ${quality}`]: { ...(await race(ours, theirs)), "error %": errors("moving"), ...likeness } };
  if (quality !== "high") return rows;

  for (const contender of [ours, theirs]) await contender("skipShadowPass");
  rows["takram high, no shadow passes"] = { ...(await race(ours, theirs)), ...likeness };
  if ((await ours("skippedPasses")) === 0) throw new Error("Welkin ran no pass with the label of its cloud shadows.");

  const [welkin, peer] = sides.map(({ usable }) => usable.milliseconds);
  rows["takram high, first usable picture"] = {
    ...compare(welkin, peer),
    "error %": errors("usable"),
    frame: both(({ usable }) => usable.frame),
  };
  return rows;
}
