import { LEAN, Rig } from "../support/rig.js";

import { mean } from "../support/measures.js";

const SPARSE_SHOWERS = {
  layers: [{ genus: "cumulonimbus", cover: 0.15, baseMeters: 1000, topMeters: 10_000 }],
  instability: 0.9,
  precipitation: 0.8,
};

/** The mean difference between a pixel and its neighbors in the row, in gray levels. */
const grainOf = (grays) => mean(grays.subarray(1, -1).map((gray, i) => Math.abs(gray - (grays[i] + grays[i + 2]) / 2)));

// So long a lens shows nothing of the rain's own streaks, and all that varies is the steps' jitter.
test("a far shaft of rain has no hatching", async () => {
  const sky = { weather: SPARSE_SHOWERS, seed: 3, quality: LEAN, lightning: { strength: 0 } };
  const rig = await Rig.create({ width: 32, height: 32, fov: 0.05, hdr: false, sky });
  rig.sky.setSun({ elevation: 30, azimuth: 20 });
  rig.stand(0, 300, -10_000);
  for (const azimuth of [-25, -10, 0, 10]) {
    expect(grainOf((await rig.look(0.3, azimuth).settled()).grays())).toBeLessThan(1);
  }
});
