import { interleaved, rounded } from "../statistics.js";
import { average } from "./pictures.js";
import { SWING_FRAMES } from "./view.js";

const ROUNDS = 4;
const STRETCH_FRAMES = SWING_FRAMES / ROUNDS;

export const compare = (welkin, peer) => ({
  "Welkin ms": rounded(welkin),
  "peer ms": rounded(peer),
  "times as fast": rounded(peer / welkin),
});

/**
 * Times two contenders in turn over one swing, less the frame of an `empty` scene if there is one. Welkin draws every
 * frame and the mean counts, as its slow passes come round only now and then. A peer does the same work in each frame,
 * so a slow one draws just `peerFrames` of each stretch.
 */
export async function race(welkin, peer, { empty, peerFrames = 1 } = {}) {
  const stretches = (contender, count) => {
    let round = 0;
    return () => contender?.("time", STRETCH_FRAMES * round++, count) ?? 0;
  };
  const times = await interleaved(
    {
      welkin: stretches(welkin, STRETCH_FRAMES),
      peer: stretches(peer, peerFrames),
      empty: stretches(empty, peerFrames),
    },
    ROUNDS,
  );
  const [ours, theirs] = [times.welkin, times.peer].map((each) => each.map((time) => time - average(times.empty)));
  const ratios = theirs.map((time, round) => time / ours[round]);
  return {
    ...compare(average(ours), average(theirs)),
    "by round": `${rounded(Math.min(...ratios))} to ${rounded(Math.max(...ratios))}`,
  };
}
