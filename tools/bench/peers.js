// Welkin beside the other skies for the web, in Chromium. Where a cell holds two figures, Welkin's is the first.
import { againstAddon } from "./peers/againstAddon.js";
import { againstTakram } from "./peers/againstTakram.js";
import { inBrowser, servePage } from "./peers/arena.js";
import { matchCover } from "./peers/cover.js";

const CONTESTS = {
  "takram high": { run: againstTakram, quality: "high" },
  "takram low": { run: againstTakram, quality: "low" },
  addon: { run: againstAddon },
};

export async function benchPeers(size, { out, choose }) {
  const contests = choose(CONTESTS);
  const address = await servePage(`${out}/site`);
  const qualities = contests.flatMap(([, { quality }]) => quality ?? []);
  const matches = qualities.length > 0 ? await inBrowser(address, (open) => matchCover(open, size, qualities)) : {};

  const rows = {};
  for (const [name, { run, quality }] of contests) {
    const match = matches[quality];
    console.log(`Against ${name}${match ? `, with a coverage of ${match.coverage.toFixed(3)}` : ""}`);
    Object.assign(rows, await inBrowser(address, (open) => run(open, { size, out, quality, ...match })));
  }
  return rows;
}
