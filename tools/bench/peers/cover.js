// Gives takram as much cloud as Welkin shows. Its `coverage` is a threshold on a noise, and no fraction of the sky.
import { average, decode } from "./pictures.js";
import { SWING_FRAMES } from "./view.js";

/** Cover is a mean over many pixels, so a small picture will do. */
const WIDTH = 128;
/** The pan's two ends. */
const FRAMES = [0, SWING_FRAMES / 2];
const BISECTIONS = 8;

/** The clouds' mean opacity over the sky's pixels, which are gray where the hills' are red. */
async function coverOf(contender, settings) {
  await contender("prepare", settings);
  const opacities = [];
  for (const frame of FRAMES) {
    const { rgb } = decode(await contender("picture", frame));
    for (let i = 0; i < rgb.length; i += 3) if (rgb[i] - rgb[i + 1] < 0.05) opacities.push(1 - rgb[i + 1]);
  }
  return average(opacities);
}

/** Returns, for each quality, takram's `coverage` and the cover that each side then shows. */
export async function matchCover(open, { width, height }, qualities) {
  const size = { width: WIDTH, height: Math.round((WIDTH * height) / width) };
  const theirs = await open({ kind: "takramOpacity", size });
  const matches = {};
  for (const quality of qualities) {
    const welkin = await coverOf(await open({ kind: "welkinOpacity", size, quality }));
    let [least, most, coverage, takram] = [0, 1];
    for (let i = 0; i < BISECTIONS; i++) {
      coverage = (least + most) / 2;
      takram = await coverOf(theirs, { quality, coverage });
      [least, most] = takram < welkin ? [coverage, most] : [least, coverage];
    }
    matches[quality] = { coverage, cover: { welkin, takram } };
  }
  return matches;
}
