// A bake beside a running app, and the ways in which it ends early.
import { LEAN, Rig } from "../support/rig.js";
import { SettingsError } from "babylon-welkin";
import { bakePanorama } from "babylon-welkin/bake";
import { meterMemory } from "../../tools/bench/meters.js";
import { census } from "../support/census.js";
import { gradientEnergy, grayDifference, relativeError } from "../support/measures.js";

const AIR_ALONE = { quality: LEAN, clouds: false, fog: false, precipitation: false };
const SMALL = { width: 16 };

test("the app's picture goes on unharmed, the weather stands still, and nothing is left behind", async () => {
  // A smaller screen would be traced whole at a cut, and so would not show one.
  const rig = await Rig.create({ width: 128, height: 72, hdr: false, sky: { quality: LEAN } });
  const { sky, scene, engine } = rig.look(20);
  await rig.settled();
  const before = await rig.draw(2);
  const [held, memory] = [await census(scene), meterMemory(engine._device)];
  const cameras = [];
  const observers = ["onNewCameraAdded", "onCameraRemoved", "onBeforeCameraRender"].map((event) =>
    scene[`${event}Observable`].add((camera) => camera === rig.camera || cameras.push(camera.name)),
  );

  sky.timeScale = 100;
  const saved = sky.weather.save();
  let isBaking = true;
  const bake = bakePanorama(sky, { ...SMALL, position: { x: 3000, y: 500, z: 0 } }).finally(() => (isBaking = false));
  const pictures = [];
  while (isBaking) pictures.push(await rig.headless.draw(scene).then(() => rig.headless.read()));
  await bake;
  expect(sky.weather.save()).toEqual(saved);
  sky.timeScale = 0;
  pictures.push(await rig.draw());

  expect(pictures.length).toBeGreaterThan(10);
  // Left alone the picture converges by 1.5 levels. A cut moves it by 12, and leaves a tenth of its sharpness.
  for (const picture of pictures) {
    expect(grayDifference(picture, before)).toBeLessThan(2);
    expect(gradientEnergy(picture) / gradientEnergy(before)).toBeGreaterThan(0.85);
  }
  await census(scene);
  for (const observer of observers) observer.remove();
  expect([cameras, await census(scene), memory.read().count]).toEqual([[], held, 0]);
  memory.stop();
  sky.timeScale = 1;
  await rig.draw();
  expect(sky.weather.save()).not.toEqual(saved);
});

test("a render loop brings the tables up to date by itself, and one that leaves the scene out holds nothing up", async () => {
  const ownFrames = [];
  const attach = (frame) => ({ sceneTasks: [{ prepare: () => frame.isSettling && ownFrames.push(frame.index) }] });
  const { sky, scene, engine } = await Rig.create({ sky: { ...AIR_ALONE, plugins: [{ name: "counter", attach }] } });
  sky.setSun({ elevation: -2, azimuth: 0 });
  let isShown = true;
  engine.runRenderLoop(() => isShown && scene.render());
  const shown = await bakePanorama(sky, SMALL);
  expect(ownFrames).toEqual([]);

  isShown = false;
  await sky.settle();
  const hidden = await bakePanorama(sky, SMALL);
  expect(relativeError([...shown.rgb], [...hidden.rgb])).toBeLessThan(0.01);
});

test("progress rises to 1, and a sky that changes meanwhile is baked again whole", async () => {
  const { sky } = await Rig.create({ sky: AIR_ALONE });
  const fractions = [];
  const dusk = { elevation: 1, azimuth: 270 };
  const changed = await bakePanorama(sky, {
    ...SMALL,
    onProgress: (done) => fractions.push(done) === 9 && sky.setSun(dusk),
  });
  expect(fractions[9]).toBe(fractions[0]);

  fractions.length = 0;
  expect(await bakePanorama(sky, { ...SMALL, onProgress: (done) => fractions.push(done) })).toEqual(changed);
  expect(fractions.filter((done, i) => !(done > (fractions[i - 1] ?? 0)))).toEqual([]);
  expect(fractions.at(-1)).toBe(1);

  const onProgress = () => (sky.sunIntensity += 1);
  await expect(bakePanorama(sky, { ...SMALL, onProgress })).rejects.toThrow("The sky changed during the bake");
});

test("an abort rejects with its reason, frees all, and makes way for the next bake at once", async () => {
  const { sky, engine } = await Rig.create({ sky: AIR_ALONE });
  const reason = new Error("enough");
  await expect(bakePanorama(sky, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);

  const first = new AbortController();
  const aborted = bakePanorama(sky, { signal: first.signal });
  await expect(bakePanorama(sky)).rejects.toThrow("This sky is being baked already");
  first.abort(reason);
  const next = bakePanorama(sky, SMALL);
  await expect(aborted).rejects.toBe(reason);
  expect((await next).width).toBe(16);

  const [second, memory, peaks] = [new AbortController(), meterMemory(engine._device), []];
  const onProgress = () => peaks.push(memory.read().bytes) === 2 && second.abort(reason);
  await expect(bakePanorama(sky, { width: 4096, signal: second.signal, onProgress })).rejects.toBe(reason);
  expect([peaks.length, memory.read().count]).toEqual([2, 0]);
  expect(Math.max(...peaks)).toBeLessThan(30e6);
  memory.stop();
});

test.each(["sky", "engine"])("the %s being disposed ends a bake with an error that says so", async (part) => {
  const rig = await Rig.create({ sky: AIR_ALONE });
  const bake = bakePanorama(rig.sky, { ...SMALL, onProgress: () => setImmediate(() => rig[part].dispose()) });
  await expect(bake).rejects.toThrow("The sky was disposed before its bake was done.");
  await expect(bakePanorama(rig.sky)).rejects.toThrow(/disposed/);
});

test("bad options are refused with what would do", async () => {
  const { sky, scene } = await Rig.create({ sky: { ...AIR_ALONE, atmosphere: false } });
  for (const [options, message] of [
    [{ width: 16384 }, "options.width got 16384; expected a whole number from 8 to 8192."],
    [{ width: 255 }, "options.width got 255; expected an even number."],
    [{ height: 64 }, "options.height is not a known setting"],
    [{ position: [0, 1, 0] }, "options.position got [0,1,0]; expected a Vector3."],
    [{ position: { x: 0, y: NaN, z: 0 } }, "options.position.y got NaN"],
    [{ signal: new AbortController() }, "expected an AbortSignal."],
    [{ onProgress: true }, "options.onProgress got true; expected a function."],
    [4096, "options got 4096"],
  ]) {
    const error = await bakePanorama(sky, options).catch((refusal) => refusal);
    expect([error instanceof SettingsError, error.message]).toEqual([true, expect.stringContaining(message)]);
  }
  await expect(bakePanorama(scene)).rejects.toThrow("expected what createSky resolved to");
});
