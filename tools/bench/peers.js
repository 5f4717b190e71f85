// Welkin beside the other skies for the web, in Chromium. Where a cell holds two figures, Welkin's is the first.
import { launchBrowser } from "../setup/browser.js";
import { againstAddon } from "./peers/againstAddon.js";
import { againstTakram } from "./peers/againstTakram.js";
import { inBrowser, servePage } from "./peers/arena.js";
import { matchCover } from "./peers/cover.js";

const CONTESTS = {
  "takram high": { run: againstTakram, quality: "high" },
  "takram low": { run: againstTakram, quality: "low" },
  // It does not run in compatibility mode, so both sides take Chromium's own software GPU.
  addon: { run: againstAddon, launch: launchBrowser },
};

export async function benchPeers(size, { out, choose }) {
  const contests = choose(CONTESTS);
  const address = await servePage(`${out}/site`);
  const qualities = contests.flatMap(([, { quality }]) => quality ?? []);
  // Through ANGLE, Chromium can mix textures up once some are freed, which would go unseen here.
  const matches =
    qualities.length > 0 ? await inBrowser(address, (open) => matchCover(open, size, qualities), launchBrowser) : {};

  const rows = {};
  for (const [name, { run, quality, launch }] of contests) {
    const match = matches[quality];
    console.log(`Against ${name}${match ? `, with a coverage of ${match.coverage.toFixed(3)}` : ""}`);
    Object.assign(rows, await inBrowser(address, (open) => run(open, { size, out, quality, ...match }), launch));
  }
  return rows;
}
