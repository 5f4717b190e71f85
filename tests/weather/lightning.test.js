import { LEAN, Rig } from "../support/rig.js";

import { grayDifference, mean } from "../support/measures.js";

const AHEAD = { x: 0, y: 1400, z: 4000 };

async function night(options = {}) {
  const sky = { weather: "overcast", quality: LEAN, ...options };
  const rig = await Rig.create({ width: 64, height: 48, hdr: false, sky });
  rig.sky.setSun({ elevation: -30, azimuth: 0 });
  return rig.look(8);
}

test("a flash lights cloud and ground, and leaves no trace in any history", async () => {
  const pictures = [];
  for (const strikes of [false, true]) {
    const rig = await night({ fog: { extinctionPerMeter: 0.0002 } });
    rig.sky.fog.addVolume({ node: rig.node([30, 5, 100], 20) });
    rig.card(20, rig.matte()).position.y = -85;
    await rig.draw(3);
    if (strikes) rig.sky.clouds.flash(AHEAD);
    pictures.push([await rig.draw(), await rig.draw(20)]);
  }
  const [[dark, later], [lit, after]] = pictures;
  expect(lit.mean(0.3, 0.1, 0.7, 0.4)[2]).toBeGreaterThan(dark.mean(0.3, 0.1, 0.7, 0.4)[2] + 0.15);
  expect(lit.mean(0, 0.9, 1, 1)[2]).toBeGreaterThan(dark.mean(0, 0.9, 1, 1)[2] + 0.1);
  expect(after.rgb).toEqual(later.rgb);
});

test("a bolt runs from the cloud to the ground, and branches", async () => {
  const rig = await night({ lightning: { maxFlashesPerSecond: 60 } });
  rig.engine.setSize(200, 150);
  rig.sky.clouds.flash(AHEAD);
  const glow = (await rig.draw()).grays();
  await rig.draw(20);
  rig.sky.clouds.flash(AHEAD, { hasBolt: true });
  const isBolt = (await rig.draw()).grays().map((gray, i) => gray > glow[i] + 25);
  const channels = Array.from({ length: 150 }, (_, y) =>
    isBolt.subarray(200 * y, 200 * y + 200).reduce((count, on, x, row) => count + (on && !row[x - 1]), 0),
  );
  // From under the glow in the cloud down to the horizon.
  expect(Math.min(...channels.slice(72, 96))).toBeGreaterThan(0);
  expect(Math.max(...channels)).toBeGreaterThan(1);
});

test("flashes stay under three a second, and the settings take them away", async () => {
  const rig = await night({ precipitation: false });
  rig.engine.setSize(16, 12);
  const dark = await rig.settled();
  const grays = [mean(dark.grays())];
  for (let frame = 0; frame < 90; frame++) {
    rig.sky.clouds.flash(AHEAD);
    grays.push(mean((await rig.draw()).grays()));
  }
  const starts = grays.flatMap((gray, i) => (gray > grays[i - 1] + 5 ? i : []));
  expect(starts.length).toBeGreaterThan(1);
  expect(Math.min(...starts.slice(1).map((start, i) => start - starts[i]))).toBeGreaterThan(60 / 3);

  for (const limits of [{ strength: 0 }, { strength: 1, maxFlashesPerSecond: 0 }]) {
    await rig.draw(31);
    rig.sky.setLightning(limits);
    rig.sky.clouds.flash(AHEAD);
    expect(grayDifference(await rig.draw(), dark)).toBeLessThan(1);
  }
});
