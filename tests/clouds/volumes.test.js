import { ballDensity } from "../support/cloudReference.js";
import { LEAN, PHYSICAL, Rig, VOID } from "../support/rig.js";

import { mean, relativeError } from "../support/measures.js";

const DARK = { ...PHYSICAL, atmosphere: VOID, fog: false, quality: LEAN };
const ball = (rig, position, options) =>
  rig.sky.clouds.addVolume({
    node: rig.node(position, 400),
    size: [32, 32, 32],
    density: ballDensity(32),
    erosion: 0,
    ...options,
  });

test("a grid is drawn as given, x fastest, from outside and from inside", async () => {
  const rig = await Rig.create({ fov: 2, sky: DARK });
  // Only the east half of the top holds cloud.
  const density = Float32Array.from({ length: 16 * 8 * 4 }, (_, i) =>
    i % 16 >= 8 && Math.floor(i / 16) % 8 >= 4 ? 0.5 : 0,
  );
  rig.sky.clouds.addVolume({
    node: rig.node([0, 1000, 1000], 400),
    size: [16, 8, 4],
    density,
    extinctionPerMeter: 0.005,
    erosion: 0,
  });
  const card = rig.card(3000);
  for (const [position, depth] of [
    [[100, 1100, 0], 1],
    [[-100, 1100, 0], 0],
    [[100, 900, 0], 0],
    [[100, 1100, 1000], 0.5],
  ]) {
    rig.camera.position.set(...position);
    await rig.sky.settle();
    expect(relativeError((await rig.transferTo(card)).transmittance, Math.exp(-depth))).toBeLessThan(0.03);
  }
});

test("it casts a shadow that follows its node, until it is disposed", async () => {
  const rig = await Rig.create({ sky: { ...DARK, quality: "high" } });
  rig.sky.setSun({ elevation: 90, azimuth: 0 });
  rig.scene.environmentIntensity = 0;
  rig.look(-89.9).card(1, rig.matte());
  const cloud = ball(rig, [0, 1000, 0], { extinctionPerMeter: 1 / 400 });
  expect(relativeError((await rig.settled()).center, 1 / Math.PI / Math.E)).toBeLessThan(0.08);
  cloud.node.position.x = 600;
  expect(relativeError((await rig.draw(18)).center, 1 / Math.PI)).toBeLessThan(0.02);
  cloud.node.position.x = 0;
  cloud.node.dispose();
  expect(relativeError((await rig.draw(18)).center, 1 / Math.PI)).toBeLessThan(0.02);
});

test("erosion frays it, and two grids of different sizes show side by side", async () => {
  const rig = await Rig.create({ width: 64, height: 32, fov: 15, sky: DARK });
  rig.camera.position.y = 1000;
  const left = ball(rig, [-250, 1000, 2000]);
  ball(rig, [250, 1000, 2000], { size: [20, 20, 20], density: ballDensity(20) });
  const plain = await rig.draw();
  expect(relativeError(plain.mean(0, 0, 0.5, 1), plain.mean(0.5, 0, 1, 1))).toBeLessThan(0.25);
  left.erosion = 1;
  const frayed = await rig.settled();
  const area = (picture) => mean(picture.grays().map((gray) => gray > 2));
  expect(area(frayed)).toBeLessThan(0.98 * area(plain));
});

test("the largest grid works, and a wrong one gets a clear error", async () => {
  const rig = await Rig.create({ sky: DARK });
  const node = rig.node([0, 500, 0], 200);
  const add = (options) => () =>
    rig.sky.clouds.addVolume({ node, size: [2, 2, 2], density: new Float32Array(8), ...options });
  expect(add({ density: new Float32Array(7) })).toThrow(
    "volume.density has 7 values; expected 8, for a size of 2 × 2 × 2.",
  );
  expect(add({ size: [2, 257, 2] })).toThrow("volume.size.1 got 257; expected a whole number from 1 to 256.");
  expect(add({ density: new Float32Array(8).fill(NaN) })).toThrow(/volume\.density\.0 got NaN/);
  expect(add({ node: undefined })).toThrow(/volume\.node.*TransformNode/);
  const cloud = add({ size: [256, 256, 256], density: new Float32Array(256 ** 3).fill(1) })();
  expect(() => (cloud.erosion = 2)).toThrow(/volume\.erosion got 2/);
  expect((await rig.look(89).draw()).center[1]).toBeGreaterThan(0.02);
});
