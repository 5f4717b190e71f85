// After the start or a cut, the sky is coarse and then sharpens. No frame takes on all the work.
import { Rig } from "../support/rig.js";
import { jest } from "@jest/globals";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { createSky } from "babylon-welkin";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { grayDifference, mean, relativeError } from "../support/measures.js";

/** Too large to be traced whole. */
const VIEW = { width: 160, height: 96, fov: 40, hdr: false };
const HALF_SECOND = 32;

afterEach(() => jest.restoreAllMocks());

/** How much more a picture bends at one column of each four than at another, as it does where blocks or their grid show. */
function blockiness(picture) {
  const grays = picture.grays();
  const bends = [[], [], [], []];
  for (let i = 0; i < grays.length; i++) {
    const x = i % picture.width;
    if (x > 4 && x < picture.width - 4) bends[x % 4].push(Math.abs(grays[i - 1] - 2 * grays[i] + grays[i + 1]));
  }
  return Math.max(...bends.map(mean)) / Math.min(...bends.map(mean));
}

test.each([
  ["the start", null],
  ["a turn of 150°", (rig) => rig.look(25, 150)],
  ["a resize", (rig) => rig.engine.setSize(176, 104)],
  ["a cut of the weather", (rig) => rig.sky.weather.set({ cover: 0.6, look: { haze: 8 } })],
  ["a jump of the sun", (rig) => rig.sky.setSun({ elevation: 3, azimuth: 60 })],
])(
  "after %s the first picture has the right brightness and no blocks, and it sharpens in half a second",
  async (_, cut) => {
    const rig = (await Rig.create(VIEW)).look(25);
    if (cut) await rig.draw(HALF_SECOND).then(() => cut(rig));
    const [first, later, settled] = [await rig.draw(), await rig.draw(HALF_SECOND - 1), await rig.settled()];
    expect(relativeError(first.mean(), settled.mean())).toBeLessThan(0.05);
    expect(blockiness(first)).toBeLessThan(1.5);
    expect(grayDifference(later, settled)).toBeLessThan(3);
  },
);

test("a sun that jumps in every frame does not keep the clouds' shapes at their draft", async () => {
  const rig = (await Rig.create({ ...VIEW, width: 80, height: 48 })).look(25);
  const jump = (frame) => rig.sky.setSun({ elevation: 40, azimuth: 10 * frame });
  const jumping = await rig.draw(HALF_SECOND, jump);
  await rig.sky.settle();
  jump(0);
  await rig.draw();
  jump(HALF_SECOND - 1);
  expect(grayDifference(jumping, await rig.draw())).toBeLessThan(0.5);
});

test("once the sky is made, it waits for no pipeline: not for its own meshes, a voxel cloud, a shadow map or a storm", async () => {
  const rig = await Rig.create({ hdr: false });
  const compute = jest.spyOn(GPUDevice.prototype, "createComputePipeline");
  const render = jest.spyOn(GPUDevice.prototype, "createRenderPipeline");
  const before = await rig.look(20).draw(2);
  expect(render).not.toHaveBeenCalled();

  // Babylon's own pipelines for the app's mesh are the app's affair.
  CreateBox("roof", {}, rig.scene).position.y = 10;
  await rig.draw(2);
  render.mockClear();
  rig.sky.clouds.addVolume({ node: rig.node([0, 400, 1000], 300), size: [1, 1, 1], density: [1] });
  new ShadowGenerator(16, rig.sky.sun);
  rig.headless.record(rig.scene);
  expect(grayDifference(await rig.headless.read(), before)).toBeLessThan(2);
  expect(grayDifference(await rig.settled(), before)).toBeGreaterThan(2);
  rig.sky.weather.set("storm");
  await rig.settled();
  expect([compute.mock.calls, render.mock.calls]).toEqual([[], []]);
});

test("settle waits for the GPU three times", async () => {
  const rig = await Rig.create();
  const waits = jest.spyOn(rig.engine._device.queue, "onSubmittedWorkDone");
  const verdicts = jest.spyOn(GPUDevice.prototype, "popErrorScope");
  await rig.sky.settle();
  expect([waits.mock.calls.length, verdicts.mock.calls.length]).toEqual([3, 3]);
});

test("a sky can be made while the scene renders, and its first frame draws opaque meshes as opaque", async () => {
  const rig = await Rig.create({ sky: null, hdr: false });
  const loop = setInterval(() => rig.headless.record(rig.scene), 5);
  await createSky(rig.scene).finally(() => clearInterval(loop));
  expect((await rig.look(60).draw()).center[2]).toBeGreaterThan(0.4);

  const fresh = await Rig.create({ hdr: false });
  fresh.look(60).card(10, Object.assign(new StandardMaterial("black", fresh.scene), { disableLighting: true }));
  expect((await fresh.draw()).center[2]).toBeLessThan(0.1);
});
