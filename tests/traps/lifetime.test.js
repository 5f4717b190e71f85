// Skies that come and go, share an engine, or lose their device.
import { LEAN, Rig } from "../support/rig.js";
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Scene } from "@babylonjs/core/scene.js";
import { createSky } from "babylon-welkin";
import { meterMemory } from "../../tools/bench/meters.js";
import { census } from "../support/census.js";
import { gradientEnergy, grayDifference } from "../support/measures.js";
import { MURKY } from "../support/murk.js";

const CLEAR = { quality: LEAN, weather: "clear" };

test("two scenes on one engine, and a second engine, each keep their own sky", async () => {
  const [rig, other] = [await Rig.create({ hdr: false, sky: CLEAR }), await Rig.create({ hdr: false, sky: CLEAR })];
  const alone = await rig.draw();
  const scene = new Scene(rig.engine);
  new FreeCamera("camera", new Vector3(0, 2, 0), scene);
  const night = await createSky(scene, CLEAR);
  night.setSun({ elevation: -30, azimuth: 0 });
  await rig.headless.ready(scene);
  await rig.headless.draw(scene);

  expect(grayDifference(await rig.headless.read(), alone)).toBeGreaterThan(60);
  expect((await rig.draw()).rgb).toEqual(alone.rgb);
  scene.dispose();
  expect((await rig.draw()).rgb).toEqual(alone.rgb);
  expect((await other.draw()).rgb).toEqual(alone.rgb);
});

test("fifty skies in turn leave nothing behind, nor does a scene that is disposed while its sky is made", async () => {
  const rig = await Rig.create({ sky: null });
  rig.card(10);
  const bare = await rig.draw();
  const [before, memory] = [await census(rig.scene), meterMemory(rig.engine._device)];
  for (let i = 0; i < 50; i++) {
    const sky = await createSky(rig.scene, CLEAR);
    if (i % 25 === 0) await rig.draw();
    sky.dispose();
  }
  expect((await rig.draw()).rgb).toEqual(bare.rgb);
  expect(await census(rig.scene)).toEqual(before);

  const pending = createSky(rig.scene);
  rig.scene.dispose();
  await expect(pending).rejects.toThrow(/disposed/);
  expect(memory.read().count).toBe(0);
  memory.stop();
});

test("an engine that is disposed while a sky is made rejects it too", async () => {
  const rig = await Rig.create({ sky: null });
  await rig.headless.ready(rig.scene);
  const pending = createSky(rig.scene);
  rig.engine.dispose();
  await expect(pending).rejects.toThrow(/disposed/);
});

test("a lost device is reported once, and the saved weather gives a new engine the same sky", async () => {
  const rig = await Rig.create({ sky: null });
  // The tests share one device, so its loss is acted here. The playground's test loses a real one.
  const device = rig.engine._device;
  const real = device.lost;
  let lose;
  Object.defineProperty(device, "lost", { configurable: true, value: new Promise((resolve) => (lose = resolve)) });
  const sky = await createSky(rig.scene, { quality: LEAN, timeScale: 0 });
  Object.defineProperty(device, "lost", { value: real });
  sky.weather.advance(500);
  const picture = await rig.look(20).draw();
  let reports = 0;
  sky.onDeviceLostObservable.add(() => reports++);
  lose();
  await rig.draw(3);
  expect([reports, rig.scene.meshes]).toEqual([1, []]);

  const next = await Rig.create({ sky: { quality: LEAN } });
  next.sky.weather.restore(sky.weather.save());
  expect((await next.look(20).draw()).rgb).toEqual(picture.rgb);
});

test("a material that is made, cloned, frozen or parsed in mid-run is right from its first frame", async () => {
  const rig = await Rig.create({ sky: MURKY });
  const card = rig.look(30).card(3000, rig.unlit(0.4));
  const { material } = card;
  const expected = (await rig.settled()).center[1];
  const frozen = rig.unlit(0.4);
  frozen.freeze();
  const saved = JSON.stringify(material.serialize());
  expect(saved).not.toMatch(/welkin/i);
  for (card.material of [
    rig.unlit(0.4),
    material.clone("clone"),
    frozen,
    material.constructor.Parse(JSON.parse(saved), rig.scene, ""),
  ]) {
    expect((await rig.draw()).center[1]).toBeCloseTo(expected, 2);
  }
});

test("after ten hours, a reversed wind and an hour's sleep, the picture neither jumps nor loses detail", async () => {
  const rig = await Rig.create({ width: 64, height: 36, hdr: false, sky: { quality: LEAN, timeScale: 1 } });
  // All around, so that it does not matter which clouds are near.
  const detail = async () => {
    let sum = 0;
    for (const azimuth of [90, 180, 270, 0]) sum += gradientEnergy(await rig.look(30, azimuth).draw());
    return sum;
  };
  const fresh = await detail();
  rig.sky.weather.advance(36_000);
  const before = await rig.draw(2);
  rig.sky.weather.adjust({ wind: [-8, -3] });
  rig.engine.getDeltaTime = () => 3_600_000;
  const after = await rig.draw();
  expect(grayDifference(after, before)).toBeLessThan(3);
  expect(Math.max(...after.grays()) - Math.min(...after.grays())).toBeGreaterThan(60);
  // The hour is not caught up on, which would stall the frame.
  expect(rig.sky.weather.save().seconds).toBeLessThan(36_002);
  expect(await detail()).toBeGreaterThan(0.7 * fresh);
});

test('"auto" steps down to hold the frame budget, and compiles nothing', async () => {
  const rig = await Rig.create({ sky: { quality: "auto", weather: "clear", frameBudgetMilliseconds: 50 } });
  await rig.draw(2);
  const device = rig.engine._device;
  let compiled = 0;
  device.createShaderModule = () => compiled++;
  rig.engine.getDeltaTime = () => (rig.sky.quality.clouds.steps > 64 ? 250 : 40);
  await rig.draw(8).finally(() => delete device.createShaderModule);
  expect([rig.sky.quality.clouds.steps, compiled]).toEqual([64, 0]);
});
