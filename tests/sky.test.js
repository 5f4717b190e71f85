import { DEGREE, LEAN, Rig } from "./support/rig.js";

import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Scene } from "@babylonjs/core/scene.js";
import { jest } from "@jest/globals";
import { createSky, isSupported, loadPresets } from "babylon-welkin";
import { AtmospherePlugin } from "babylon-welkin/atmosphere";
import { CloudsPlugin } from "babylon-welkin/clouds";
import { registerSky } from "babylon-welkin/core";
import { FogPlugin } from "babylon-welkin/fog";
import { grayDifference, mean, relativeError } from "./support/measures.js";

const VIEW = { width: 96, height: 54, hdr: false };

test("the defaults give a blue sky with white clouds, and the clear color never shows", async () => {
  const rig = await Rig.create(VIEW);
  rig.camera.position.set(3, 3, 3);
  const picture = await rig.look(15).draw(30);
  const pixels = Array.from({ length: 96 * 38 }, (_, i) => picture.at(i % 96, i / 96));
  expect(mean(pixels.map(([red, , blue]) => blue > 1.5 * red))).toBeGreaterThan(0.2);
  expect(mean(pixels.map(([red, , blue]) => red > 0.7 && blue > 0.7))).toBeGreaterThan(0.05);
  rig.scene.clearColor.set(1, 0, 1, 1);
  expect(grayDifference(await rig.settled(), picture)).toBeLessThan(3);
});

test("each plugin works alone, and leaves the scene as it was", async () => {
  const rig = await Rig.create({ ...VIEW, sky: null });
  const { scene } = rig.look(15);
  const census = () => [scene.meshes, scene.materials, scene.lights, scene.textures].map((list) => list.length);
  const [bare, before] = [await rig.draw(), census()];
  const pictures = [bare];
  for (const plugin of [new AtmospherePlugin(), new CloudsPlugin(), new FogPlugin({ extinctionPerMeter: 0.01 })]) {
    const sky = await registerSky(scene, [plugin], { quality: LEAN });
    expect(sky[plugin.name]).toBe(plugin);
    const picture = await rig.draw();
    for (const other of pictures) expect(grayDifference(picture, other)).toBeGreaterThan(10);
    pictures.push(picture);
    sky.dispose();
    expect((await rig.draw()).rgb).toEqual(bare.rgb);
    expect([census(), scene.environmentTexture ?? null]).toEqual([before, null]);
  }
});

test("all four qualities show the same sky, and can be switched while it runs", async () => {
  const presets = await loadPresets({ quality: { mine: { clouds: { steps: 40 } } } });
  const rig = await Rig.create({ ...VIEW, width: 192, height: 108, sky: { presets } });
  const high = await rig.look(20).draw(2);
  for (const name of ["low", "medium", "ultra", "mine"]) {
    rig.sky.setQuality(name);
    expect(grayDifference(await rig.draw(2), high)).toBeLessThan(7);
  }
  expect(rig.sky.quality.clouds.steps).toBe(40);
});

test("a refused change leaves the running sky as it was", async () => {
  const rig = await Rig.create({ ...VIEW, sky: { weather: "clear", quality: LEAN } });
  const { sky } = rig;
  const before = await rig.draw();
  expect(() => sky.setQuality({ clouds: { steps: 1e9 } })).toThrow(
    "quality.clouds.steps got 1000000000; expected a whole number from 16 to 512.",
  );
  expect(() => sky.weather.set({ cover: 2 })).toThrow(/weather\.cover got 2/);
  expect(() => sky.weather.set("storm", { seconds: -1 })).toThrow(/seconds got -1/);
  expect(() => sky.setSun({ elevation: NaN, azimuth: 0 })).toThrow(/sun\.elevation got NaN/);
  expect(() => sky.setTime(new Date("never"), { latitude: 0, longitude: 0 })).toThrow(/valid Date/);
  expect(() => sky.atmosphere.set({ groundAlbedo: [1, 1] })).toThrow(/atmosphere\.groundAlbedo/);
  expect(() => sky.fog.set({ extinctionPerMeter: 1, reach: 5 })).toThrow(/fog\.reach is not a known setting/);
  await expect(createSky(rig.scene)).rejects.toThrow(/already has a sky/);
  expect((await rig.draw()).rgb).toEqual(before.rgb);
});

test("what a device could not hold is refused before anything is allocated", async () => {
  const rig = await Rig.create({ sky: null });
  const allocations = ["createTexture", "createBuffer"].map((name) => jest.spyOn(rig.engine._device, name));
  const made = () =>
    allocations.flatMap(({ mock }) => mock.calls).filter(([{ label }]) => /^welkin/.test(label)).length;
  const TOO_LARGE = [
    { atmosphere: { environmentSize: 16384 } },
    { clouds: { panoramaWidth: 16384 } },
    { clouds: { shadowSize: 16384 } },
    { clouds: { resolutionScale: 100 } },
    { fog: { rows: 270, slices: 256 } },
    { precipitation: { shelterSize: 16384 } },
  ];
  for (const quality of TOO_LARGE) await expect(createSky(rig.scene, { quality })).rejects.toThrow(/^quality.* got /);
  expect(made()).toBe(0);

  const sky = await createSky(rig.scene, { quality: LEAN, weather: "clear", timeScale: 0 });
  const addCloud = (size) => sky.clouds.addVolume({ node: rig.node([0, 0, -500], 1), size, density: [1] });
  expect(() => addCloud([4096, 4096, 4096])).toThrow(/volume\.size\.0 got 4096/);
  for (let i = 0; i < 8; i++) addCloud([1, 1, 1]);
  const [before, count] = [await sky.settle().then(() => rig.draw()), made()];
  expect(() => addCloud([1, 1, 1])).toThrow(/at most 8 voxel clouds/);
  for (const quality of TOO_LARGE) expect(() => sky.setQuality(quality)).toThrow(/^quality.* got /);
  expect(grayDifference(await rig.draw(), before)).toBeLessThan(0.1);
  expect(made()).toBe(count);
  jest.restoreAllMocks();
});

test("a view as tall or as wide as the device allows shows its clouds", async () => {
  const quality = { ...LEAN, clouds: { ...LEAN.clouds, resolutionScale: 1, blockSize: 4, steps: 16 } };
  const rig = await Rig.create({ fov: 1, sky: { quality, weather: "overcast" } });
  rig.sky.fog.addVolume({ node: rig.node([0, 0, -500], 1) });
  const expected = (await rig.look(45).draw()).center;
  const side = rig.engine._device.limits.maxTextureDimension2D;
  for (const [width, height] of [
    [1, side],
    [side, 1],
  ]) {
    rig.engine.setSize(width, height);
    rig.camera.fov = DEGREE * (height / side);
    expect(relativeError((await rig.draw()).center, expected)).toBeLessThan(0.1);
  }
});

test("a shader that does not compile rejects with the compiler's message, and frees the scene for another try", async () => {
  const { scene } = await Rig.create({ sky: null });
  const code = "@compute @workgroup_size(1) fn main() { let a = missing; }";
  const broken = { name: "broken", attach: (frame) => frame.compile({ broken: code }) };
  await expect(registerSky(scene, [broken])).rejects.toThrow(/"broken" shader did not compile[^]*missing/);
  expect(scene.lights).toEqual([]);
  await expect(registerSky(scene, [])).resolves.toBeDefined();
});

test("a validation error in a frame reaches the caller", async () => {
  const rig = await Rig.create({ sky: null });
  const encode = () => rig.engine._device.createBuffer({ label: "welkin test", size: 4, usage: 0 });
  const faulty = {
    name: "faulty",
    attach: () => ({ sceneTasks: [{ rounds: Infinity, encode }] }),
  };
  const sky = await registerSky(rig.scene, [faulty]);
  await expect(sky.settle()).rejects.toThrow(/usage/i);
  const reported = new Promise((resolve) => sky.onErrorObservable.add(resolve));
  await expect(rig.draw()).rejects.toThrow(/WebGPU error/);
  expect((await reported).message).toMatch(/welkin test/);
});

test("another engine is refused with what to do", async () => {
  const engine = new NullEngine();
  expect(isSupported(engine)).toBe(false);
  await expect(createSky(new Scene(engine))).rejects.toThrow(/needs WebGPU.*WebGPUEngine/);
});

test("an adopted light places the sun, takes its color, and is given back", async () => {
  const rig = await Rig.create({ sky: null });
  const sun = new DirectionalLight("sun", new Vector3(0, -1, 0), rig.scene);
  const sky = await createSky(rig.scene, { sun, clouds: false, quality: LEAN });
  await rig.draw();
  expect(sun.diffuse.b).toBeGreaterThan(0.7);
  sun.direction.set(-1, -0.03, 0);
  const [east, west] = [(await rig.look(5, 90).draw()).center, (await rig.look(5, 270).draw()).center];
  expect(sun.diffuse.b).toBeLessThan(0.1);
  expect(east[0]).toBeGreaterThan(3 * west[0]);
  sky.dispose();
  expect([sun.isDisposed(), sun.intensity, sun.diffuse.asArray()]).toEqual([false, 1, [1, 1, 1]]);
});
