// The quality "auto" on a real sky. The governor's own tests play recorded timings.
import { LEAN, Rig } from "./support/rig.js";
import { jest } from "@jest/globals";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { gradientEnergy, grayDifference } from "./support/measures.js";

const AUTO = { quality: "auto", frameBudgetMilliseconds: 50 };
/** It has rows enough for every rung to have a size of its own. */
const TALL = { width: 96, height: 328, fov: 50, hdr: false };

afterEach(() => jest.restoreAllMocks());

test("on its way from `high` to the last rung over `low`, no frame differs from the one before by a gray level", async () => {
  const rig = (await Rig.create({ ...TALL, sky: { ...AUTO, seed: 4, timeScale: 0 } })).look(20);
  CreateGround("land", { width: 4000, height: 4000 }, rig.scene).material = rig.matte();
  rig.sky.fog.addVolume({ node: rig.node([0, 10, 60], 30) });
  let last = await rig.settled();
  const scaleOf = () => rig.sky.quality.clouds.resolutionScale;
  rig.engine.getDeltaTime = () => (scaleOf() > 0.35 ? 300 : 50);
  const [scales, steps] = [new Set(), []];
  for (let frame = 0; frame < 20; frame++) {
    const picture = await rig.draw();
    scales.add(scaleOf());
    steps.push(grayDifference(picture, last));
    last = picture;
  }
  expect(scales.size).toBe(6);
  expect(Math.max(...steps)).toBeLessThan(1);
  // What a cut does, for scale.
  rig.sky.setQuality({ ...rig.sky.quality, clouds: { ...rig.sky.quality.clouds, steps: 49 } });
  expect(grayDifference(await rig.draw(), last)).toBeGreaterThan(1);
});

test("a resize by a tenth, as under dynamic resolution, leaves the clouds sharp", async () => {
  const rig = (await Rig.create({ width: 200, height: 120, hdr: false, sky: { quality: LEAN } })).look(25);
  await rig.settled();
  rig.engine.setSize(180, 108);
  const [resized, settled] = [await rig.draw(), await rig.settled()];
  expect(gradientEnergy(resized)).toBeGreaterThan(0.7 * gradientEnergy(settled));
  expect(grayDifference(resized, settled)).toBeLessThan(1.5);
});

test("it keeps the quality while the app's JavaScript fills the frame, and lowers it once that is not why", async () => {
  const rig = await Rig.create({ sky: { ...AUTO, weather: "clear" } });
  let [now, script] = [0, 240];
  jest.spyOn(performance, "now").mockImplementation(() => now);
  rig.scene.onBeforeRenderObservable.add(() => (now += script));
  await rig.draw();
  rig.engine.getDeltaTime = () => 250;
  await rig.draw(20);
  expect(rig.sky.quality.clouds.steps).toBe(96);
  script = 10;
  await rig.draw(12);
  expect(rig.sky.quality.clouds.steps).toBeLessThan(96);
});

test("with timestamps it keeps the quality in frames that its passes are no part of, and `measurePasses` still works", async () => {
  const deviceDescriptor = { requiredFeatures: ["timestamp-query"] };
  const rig = await Rig.create({ deviceDescriptor, sky: { ...AUTO, weather: "clear" } });
  await rig.settled();
  await rig.draw(10);
  // An hour, which no sky of this size comes near on any machine.
  const scales = new Set();
  rig.engine.getDeltaTime = () => 3_600_000;
  await rig.draw(20, () => scales.add(rig.sky.quality.clouds.resolutionScale));
  expect(scales).toEqual(new Set([1]));

  const passes = rig.sky.measurePasses();
  await rig.draw(16);
  expect((await passes).skyBuffer).toBeGreaterThan(0);
});
