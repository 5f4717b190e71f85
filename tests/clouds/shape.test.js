import { coverMeter } from "../support/cover.js";
import { LEAN, PHYSICAL, Rig, VOID } from "../support/rig.js";

import { patchesFromAbove, patchesOf, statisticsOf } from "../../tools/measure/outlines.js";
import { grayDifference, mean } from "../support/measures.js";

const LAYERS = [
  { type: 0, baseMeters: 800, topMeters: 1500 },
  { type: 0.5, baseMeters: 1200, topMeters: 2200 },
  { type: 1, baseMeters: 1500, topMeters: 3200 },
  { type: 1.5, baseMeters: 1200, topMeters: 6000 },
  { type: 2, baseMeters: 1000, topMeters: 9000 },
];

test.each([0, 1])("cover is the share of ground with cloud overhead, within 0.1 (seed %i)", async (seed) => {
  const measure = await coverMeter(seed);
  for (const layer of LAYERS) {
    for (const cover of [0, 0.15, 0.4, 0.7, 1])
      expect(Math.abs((await measure({ ...layer, cover })) - cover)).toBeLessThan(0.1);
  }
});

test("from above, fair cumulus has fractal outlines and sizes that follow a power law", async () => {
  const square = Array.from({ length: 25 }, (_, i) => [6, 7, 11, 12].includes(i));
  expect(patchesOf(square, 5)).toEqual([{ area: 4, perimeter: 8 }]);
  const { dimension, exponent, fit } = statisticsOf([
    ...(await patchesFromAbove(0, 800, 40)),
    ...(await patchesFromAbove(1, 800, 40)),
  ]);
  expect(dimension).toBeGreaterThan(1.3);
  expect(dimension).toBeLessThan(1.4);
  expect(exponent).toBeLessThan(-1.5);
  expect(fit).toBeGreaterThan(0.9);
});

test("the same seed and time give the same sky, another seed another, and the field does not visibly repeat", async () => {
  const from = async (seed, steps, east = 0) => {
    const rig = await Rig.create({ hdr: false, sky: { seed, quality: LEAN } });
    for (let i = 0; i < steps; i++) rig.sky.weather.advance(120 / steps);
    rig.camera.position.set(east, 10_000, 0);
    return rig.look(-60).draw();
  };
  const picture = await from(5, 1);
  expect(grayDifference(await from(5, 3600), picture)).toBeLessThan(0.05);
  expect(grayDifference(await from(6, 1), picture)).toBeGreaterThan(10);
  expect(grayDifference(await from(5, 1, 65536), picture)).toBeGreaterThan(10);
});

test("an overcast deck reaches the horizon, and is there from orbit", async () => {
  const rig = await Rig.create({
    fov: 4,
    sky: { ...PHYSICAL, atmosphere: VOID, fog: false, weather: "overcast", quality: LEAN },
  });
  const horizon = await rig.look(2.05).draw();
  for (let row = 0; row < 33; row++) expect(horizon.at(16, row)[1]).toBeGreaterThan(0.01);
  rig.camera.position.y = 400_000;
  expect(mean((await rig.look(-30).draw()).grays().map((gray) => gray > 10))).toBe(1);
});

test.each([0.2, 1, 3])(
  "under an overcast deck a sun %d° up lights no spots, and no slit at the horizon",
  async (elevation) => {
    const rig = await Rig.create({
      width: 96,
      height: 48,
      fov: 10,
      hdr: false,
      sky: { weather: "overcast", quality: LEAN },
    });
    rig.sky.setSun({ elevation, azimuth: 0 });
    const picture = await rig.look(4).settled();
    expect(Math.max(...picture.grays())).toBeLessThan(1.3 * mean(picture.grays()));
  },
);

test("under a storm the horizon has no dark line", async () => {
  const sky = { weather: "storm", precipitation: false, quality: LEAN };
  const picture = await (await Rig.create({ fov: 4, hdr: false, sky })).settled();
  const rows = Array.from({ length: 33 }, (_, row) => picture.mean(0, row / 33, 1, (row + 1) / 33)[1]);
  const dips = rows.slice(2, -2).map((green, i) => Math.min(rows[i], rows[i + 4]) / green);
  expect(Math.max(...dips)).toBeLessThan(1.03);
});

test("cirrus veils the sky without casting a shadow", async () => {
  const rig = await Rig.create({ sky: { ...PHYSICAL, quality: LEAN } });
  const [clear, light] = [(await rig.look(40).draw()).mean(), rig.sky.sun.intensity];
  rig.sky.weather.set({ cover: 0, cirrus: 0.8 });
  expect((await rig.draw()).mean()[0]).toBeGreaterThan(1.3 * clear[0]);
  expect(rig.sky.sun.intensity).toBe(light);
});
