// Layers, places and the visibility, on screen.
import { LEAN, PHYSICAL, Rig, VOID } from "../support/rig.js";

import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { grayDifference, mean } from "../support/measures.js";

const at = (x, z = 0) => ({ x, y: 0, z });
const SLAB = { cover: 1, variation: 0, erosion: 0 };
const green = (picture) => picture.mean()[1];

test("layers shade each other and the ground, show in the panorama, and have clear air between", async () => {
  const rig = await Rig.create({
    width: 9,
    height: 9,
    fov: 10,
    sky: { ...PHYSICAL, atmosphere: VOID, fog: false, quality: LEAN },
  });
  const { sky, camera } = rig;
  const low = { genus: "stratus", ...SLAB, baseMeters: 1000, topMeters: 1500 };
  const high = { genus: "altostratus", ...SLAB, baseMeters: 4000, topMeters: 5000, extinctionPerMeter: 0.02 };
  const seen = async (layers, altitude, elevation) => {
    sky.weather.set({ layers });
    camera.position.y = altitude;
    return green(await rig.look(elevation).settled());
  };
  const [sunlit, shaded] = [await seen([low], 2500, -80), await seen([low, high], 2500, -80)];
  // By two streams, the upper passes 0.3 and returns 0.7 of what the lower reflects, which is 0.65.
  expect(shaded / sunlit).toBeCloseTo(0.3 / (1 - 0.7 * 0.65), 1);

  const card = rig.look(0).card(3000, rig.unlit(1));
  expect((await rig.transferTo(card, 8)).transmittance[1]).toBeCloseTo(1, 2);
  card.dispose();

  const underside = await seen([high], 2, 80);
  expect(sky.sun.intensity).toBeLessThan(0.01);
  sky.setQuality({ ...LEAN, clouds: { ...LEAN.clouds, resolutionScale: 0 } });
  expect((await seen([high], 2, 80)) / underside).toBeCloseTo(1, 1);
});

test("a fade between weathers with other layers, and a front, have no pop", async () => {
  const rig = await Rig.create({
    width: 48,
    height: 28,
    hdr: false,
    sky: { weather: "layered", quality: LEAN, precipitation: false },
  });
  const { weather } = rig.sky;
  weather.adjust({ wind: [0, 0], layers: weather.current.layers.map((layer) => ({ ...layer, wind: [0, 0] })) });
  let last = await rig.look(25).settled();
  const front = { fromAzimuth: 0, metersPerSecond: 500 };
  for (const [name, options] of [
    ["watery", {}],
    ["cloudy", { front }],
  ]) {
    const start = last;
    weather.set(name, { seconds: 6, ...options });
    const changes = [];
    for (let frame = 0; frame < 70; frame++) {
      const picture = await rig.draw(1, () => weather.advance(0.1));
      changes.push(grayDifference(picture, last));
      last = picture;
    }
    expect(grayDifference(start, last)).toBeGreaterThan(12);
    expect(Math.max(...changes)).toBeLessThan(0.15 * mean(changes) * changes.length);
  }
});

test("a storm in a region is seen from 50 km with its rain, and darkens and wets the ground only there", async () => {
  const rig = await Rig.create({
    width: 32,
    height: 32,
    fov: 14,
    sky: { ...PHYSICAL, quality: LEAN, lightning: { strength: 0 } },
  });
  const { sky, camera } = rig;
  camera.position.y = 200;
  const clear = await rig.look(6).settled();
  const region = sky.weather.addRegion({ center: at(0, 50_000), radiusMeters: 4000, weather: "storm" });
  const stormy = await rig.settled();
  const ratioAt = (x, y) => stormy.at(x, y)[0] / clear.at(x, y)[0];
  expect(ratioAt(16, 8)).toBeGreaterThan(1.3);
  expect(ratioAt(16, 29)).toBeLessThan(0.8);
  expect(ratioAt(0, 29)).toBeGreaterThan(0.9);
  expect(sky.sun.intensity).toBeGreaterThan(0.5);
  camera.position.z = 50_000;
  await rig.draw(2);
  expect(sky.sun.intensity).toBeLessThan(0.25);

  // With no cloud to shade it, all that darkens the ground is its wetness.
  region.weather = { cover: 0, precipitation: 1 };
  const ground = Object.assign(CreateGround("ground", { width: 2e5, height: 2e5 }, rig.scene), {
    material: rig.matte(),
  });
  camera.position.set(5000, 20_000, 50_000);
  camera.fov = 1;
  const wet = await rig.look(-89.9).settled();
  region.dispose();
  const dry = await rig.settled();
  expect([8, 28].map((x) => wet.at(x, 16)[0] / dry.at(x, 16)[0])).toEqual([
    expect.closeTo(0.57, 1),
    expect.closeTo(1, 2),
  ]);
  ground.dispose();
});

test("a map shows where it is, north up, and follows a brush", async () => {
  const sky = { ...PHYSICAL, atmosphere: VOID, fog: false, quality: LEAN };
  const rig = await Rig.create({ width: 16, height: 16, fov: 20, sky });
  const { weather } = rig.sky;
  rig.camera.position.y = 100_000;
  rig.look(-89.9);
  const cloudy = (picture) =>
    [
      [3, 3],
      [12, 3],
      [3, 12],
      [12, 12],
    ].map(([x, y]) => picture.at(x, y)[1] > 0.02);
  const area = { center: at(0), sizeMeters: 40_000 };
  weather.setMap({ layer: 2, width: 64, height: 32, cover: new Float32Array(2048), ...area });
  const map = weather.setMap({
    layer: 0,
    width: 4,
    height: 4,
    cover: [1, 1, 0, 0, 1, 1, 0, 0, ...Array(8).fill(0)],
    ...area,
  });
  expect(cloudy(await rig.settled())).toEqual([true, false, false, false]);
  map.paint({ x: 2, y: 2, width: 2, height: 2, cover: [1, 1, 1, 1] });
  expect(cloudy(await rig.draw(40))).toEqual([true, false, false, true]);
});

test("a black ridge at the visibility has a contrast of 2% to 5%", async () => {
  const rig = await Rig.create({
    width: 8,
    height: 16,
    fov: 0.2,
    sky: { ...PHYSICAL, quality: LEAN, precipitation: false },
  });
  const ridge = rig.card(1);
  const contrasts = [];
  for (const [visibilityMeters, more] of [[100], [1500], [8000], [60_000], [3000, { cover: 1, type: 0 }]]) {
    rig.sky.weather.set({ cover: 0, visibilityMeters, ...more });
    ridge.moveTo(visibilityMeters).setEnabled(false);
    const sky = (await rig.look(0.1).settled()).center[1];
    ridge.setEnabled(true);
    contrasts.push(1 - (await rig.draw(2)).center[1] / sky);
  }
  expect(contrasts).toEqual(Array(5).fill(expect.closeTo(0.035, 1.523)));
});
