// What moves is no roof for the ground, and dries in its own time.
import { LEAN, Rig } from "../support/rig.js";
import "@babylonjs/core/Materials/standardMaterial.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { CreateLineSystem } from "@babylonjs/core/Meshes/Builders/linesBuilder.js";
import { mean } from "../support/measures.js";

const SKY = {
  clouds: false,
  fog: false,
  quality: { ...LEAN, precipitation: { layers: 0 } },
  exposure: 1,
  timeScale: 1,
};
const SNOW = { cover: 0, precipitation: 1, snow: 1 };

/** Black things under white snow, from 20 m above. A pixel is 0.3 m, and the middle one is at the origin. */
async function snowfield() {
  const rig = await Rig.create({ width: 65, height: 65, fov: 52, sky: { ...SKY, weather: SNOW } });
  rig.look(-89.9).camera.position.y = 20;
  const material = rig.matte();
  material.albedoColor.setAll(0);
  rig.box = (size, place) => {
    const box = Object.assign(CreateBox("box", {}, rig.scene), { material });
    return Object.assign(box, { scaling: new Vector3(...size), position: new Vector3(...place) });
  };
  rig.ground = Object.assign(CreateGround("ground", { width: 99, height: 99 }, rig.scene), { material });
  rig.sky.weather.setGround({ snowCover: 1, wetness: 0 });
  return rig;
}

const readBack = () => new Promise((resolve) => setTimeout(resolve, 20));

test("a box that drives over snow leaves no bare patch, and shelters the ground once it is parked", async () => {
  const rig = await snowfield();
  const car = rig.box([4, 1.5, 2], [-20, 1.2, 0]);
  // The shelter map draws it, and the camera does not.
  car.layerMask = 0x10000000;
  const snow = (await rig.draw(2)).center[1];
  await rig.draw(40, () => (car.position.x += 0.25));
  for (let frame = 0; frame < 40; frame += 4) {
    const picture = await rig.draw(4, () => (car.position.x += 0.25));
    expect(Math.min(...Array.from({ length: 65 }, (_, x) => picture.at(x, 32)[1]))).toBeGreaterThan(0.9 * snow);
  }
  rig.engine.getDeltaTime = () => 100;
  expect((await rig.draw(25)).center[1]).toBeLessThan(0.1 * snow);
});

test("a snowy animal keeps its snow indoors for a while, and gathers it again outside", async () => {
  const rig = await snowfield();
  Object.assign(rig.box([8, 0.2, 30], [0, 4, 0]), { layerMask: 0x10000000 });
  const fox = rig.box([1.5, 1, 1.5], [-7, 0.5, 0]);
  const walk = async (meters) => {
    for (let step = 0; step < 28; step++) await rig.draw(1, () => (fox.position.x += meters / 28)).then(readBack);
  };
  const coat = async (seconds) => {
    rig.sky.weather.advance(seconds);
    rig.camera.position.x = fox.position.x;
    return (await rig.draw(2)).center[1];
  };
  await rig.draw(2).then(readBack);
  const snowy = await coat(0);
  await walk(7);
  expect(await coat(0)).toBeGreaterThan(0.9 * snowy);
  expect(rig.sky.weather.snowCover).toBe(1);
  expect(await coat(61)).toBeLessThan(0.05 * snowy);
  await walk(7);
  expect(await coat(0)).toBeLessThan(0.05 * snowy);
  expect(await coat(21)).toBeGreaterThan(0.9 * snowy);
});

test("a roof that travels with the eye keeps the drops off", async () => {
  const rig = await Rig.create({
    width: 48,
    height: 48,
    sky: { ...SKY, quality: LEAN, weather: { cover: 0, precipitation: 1 } },
  });
  const card = Object.assign(rig.card(3), { applyFog: false });
  rig.sky.precipitation.shelters = (mesh) => mesh !== card;
  const drive = async () => mean((await rig.draw(20, () => (rig.camera.position.x += 0.5))).grays());
  const exposed = await drive();
  expect(exposed).toBeGreaterThan(0.05);
  Object.assign(CreateBox("roof", { width: 8, height: 0.1, depth: 8 }, rig.scene), {
    parent: rig.camera,
    position: new Vector3(0, 2.5, 0),
  });
  await drive();
  expect(await drive()).toBe(0);
});

test("the map of roofs draws only the meshes that are in it", async () => {
  const rig = await snowfield();
  const source = rig.box([1, 1, 1], [0, 0, 0]);
  for (let i = 0; i < 900; i++)
    source.clone().position.set(130 * ((i % 30) - 14.7), 0, 130 * (Math.floor(i / 30) - 14.7));
  const draws = [];
  const count = () => draws.push(rig.engine._drawCalls.current);
  await rig.draw(2);
  await rig.draw(35, () => (count(), rig.engine._drawCalls.fetchNewFrame()));
  const [least, most] = [Math.min(...draws.slice(1)), Math.max(...draws.slice(1))];
  expect(most).toBeGreaterThan(least);
  expect(most).toBeLessThanOrEqual(least + 6);
});

test("a wire is no roof, and a shed that is put elsewhere is one at once", async () => {
  const rig = await snowfield();
  const snow = (await rig.draw(2)).center[1];
  const points = [new Vector3(-9, 3, 0), new Vector3(9, 3, 0)];
  const wires = CreateLineSystem("wires", {
    lines: [-0.2, -0.1, 0, 0.1, 0.2].map((z) => points.map((end) => end.add(new Vector3(0, 0, z)))),
  });
  const shed = rig.box([4, 0.2, 4], [-10, 3, 0]);
  wires.layerMask = shed.layerMask = 0x10000000;
  expect((await rig.draw(31)).center[1]).toBeCloseTo(snow, 2);
  shed.position.x = 0;
  expect((await rig.draw(5)).center[1]).toBeLessThan(0.1 * snow);
});
