// Runs the contenders in the browser. Pictures leave it as data URLs.
import { addon, emptyScene, welkin, welkinAir, welkinOpacity } from "./babylon.js";
import { takram, takramOpacity } from "./takram.js";

const KINDS = { welkin, takram, welkinOpacity, takramOpacity, welkinAir, addon, emptyScene };

/** A canvas can be read only in the task that drew it. */
async function drawPicture({ canvas, draw, finish }, frame) {
  draw(frame);
  const url = canvas.toDataURL();
  await finish();
  return url;
}

/** Opens a contender and draws its first frames, each with the milliseconds from nothing to its picture. */
window.openContender = async ({ kind, frames, ...options }) => {
  const start = performance.now();
  const contender = await KINDS[kind](options);
  const first = [];
  for (let frame = 0; frame < frames; frame++) {
    first.push({ url: await drawPicture(contender, frame), milliseconds: performance.now() - start });
  }

  let countSkipped;
  return {
    ...contender,
    firstPictures: () => first,
    picture: (frame) => drawPicture(contender, frame),
    /** The mean milliseconds of some frames in a row. */
    async time(from, count) {
      const began = performance.now();
      for (let frame = from; frame < from + count; frame++) {
        contender.draw(frame);
        await contender.finish();
      }
      return (performance.now() - began) / count;
    },
    prepare: async (settings) => void (await contender.prepare(settings)),
    skipShadowPass: () => void (countSkipped = contender.skipShadowPass()),
    skippedPasses: () => countSkipped(),
  };
};
