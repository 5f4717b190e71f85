// Welkin's atmosphere alone and Babylon's addon, each over an empty scene.
import { writeFileSync } from "node:fs";
import { Picture } from "../../headless/picture.ts";
import { decode } from "./pictures.js";
import { race } from "./race.js";
import { SWING_FRAMES } from "./view.js";

const PEER_FRAMES = 8;

export async function againstAddon(open, { size, out }) {
  const [ours, theirs, empty] = [
    await open({ kind: "welkinAir", size, frames: SWING_FRAMES }),
    await open({ kind: "addon", size, frames: SWING_FRAMES }),
    await open({ kind: "emptyScene", size, frames: 2 }),
  ];
  const pictures = [decode(await ours("picture", 0)), decode(await theirs("picture", 0))];
  writeFileSync(`${out}/peers-air.png`, Picture.sheet(pictures, 2).toPng());

  const still = await race(ours, theirs, { empty, peerFrames: PEER_FRAMES });
  for (const contender of [ours, theirs]) await contender("moveSun");
  const moving = await race(ours, theirs, { empty, peerFrames: PEER_FRAMES });
  return { "addon, sun still": still, "addon, sun moving": moving };
}
