// The weather's answers on the CPU against what is drawn.

import { LEAN, PHYSICAL, Rig, VOID } from "../support/rig.js";

import { SunVisibilityBlock } from "babylon-welkin/nodes";
import { nodeMaterial, wire } from "../../playground/src/scenes/parts/nodeGraph.ts";
import { hash } from "../../playground/src/scenes/parts/noise.ts";
import { grayDifference, mean } from "../support/measures.js";

const BARE = { ...PHYSICAL, atmosphere: VOID, fog: false, precipitation: false, quality: LEAN, seed: 3 };

test.each(["fair", "overcast", "storm"])(
  "densityAt says in or out of cloud as the screen does: %s",
  async (weather) => {
    const clouds = { shadows: false, panorama: false, shafts: false };
    const rig = await Rig.create({
      width: 4,
      height: 4,
      fov: 0.2,
      sky: { ...BARE, weather, clouds, sunIntensity: 1e-6 },
    });
    const { camera, sky } = rig;
    sky.weather.advance(500);
    const { baseMeters, topMeters, extinctionPerMeter } = sky.weather.current;
    const meters = 12;
    rig.card(meters, rig.unlit(1));
    const [said, shown] = [[], []];
    for (let i = 0; i < 200; i++) {
      const point = { x: 6e4 * hash(i, 1), y: baseMeters + (topMeters - baseMeters) * hash(i, 2), z: 6e4 * hash(i, 3) };
      camera.position.set(point.x, point.y, point.z - meters / 2);
      sky.weather.adjust({ precipitation: 0 });
      said.push(sky.weather.densityAt(point) > 0.3);
      shown.push(-Math.log((await rig.draw()).mean()[1]) > 0.3 * extinctionPerMeter * meters);
    }
    expect(mean(said)).toBeGreaterThan(0.04);
    expect(mean(said)).toBeLessThan(0.96);
    expect(mean(said.map((inside, i) => inside === shown[i]))).toBeGreaterThanOrEqual(0.97);
  },
);

test.each([
  ["fair", 50, false],
  ["fair", 22, true],
  ["storm", 60, false],
])("sunColumn is the shadow on the ground: %s, sun at %d°", async (weather, elevation, rightHanded) => {
  const [side, height] = [32, 4000];
  const quality = { ...LEAN, clouds: { panoramaWidth: 128 } };
  const sky = { ...BARE, weather, quality, clouds: { onSurfaces: false } };
  const rig = await Rig.create({ width: side, height: side, fov: 90, rightHanded, sky });
  const { camera, scene } = rig;
  rig.sky.setSun({ elevation, azimuth: 130 });
  rig.sky.weather.advance(700);
  camera.position.set(-20_000, height, 30_000);
  camera.rotation.x = ((rightHanded ? -1 : 1) * Math.PI) / 2;
  const card = rig.card(
    height,
    nodeMaterial(scene, (position) => wire(new SunVisibilityBlock("sun"), position).output),
  );
  card.material.backFaceCulling = false;
  const picture = await rig.settled();
  const matrix = card.computeWorldMatrix(true).m;
  const [said, errors] = [[], []];
  for (let i = 0; i < side * side; i++) {
    // The card is 8 units wide, and the view takes in the middle 2.
    const [x, y] = [(2 * ((i % side) + 0.5)) / side - 1, 1 - (2 * (Math.floor(i / side) + 0.5)) / side];
    const along = (axis) => matrix[12 + axis] + x * matrix[axis] + y * matrix[4 + axis];
    said.push(rig.sky.weather.sunColumn({ x: along(0), y: along(1), z: along(2) }));
    errors.push(Math.abs(said.at(-1) - picture.at(i % side, i / side)[1]));
  }
  expect(mean(said)).toBeGreaterThan(0.03);
  expect(mean(said)).toBeLessThan(0.95);
  expect(mean(errors)).toBeLessThan(0.05);
});

test("a flight toward a storm has no pop", async () => {
  const rig = await Rig.create({ width: 48, height: 28, hdr: false, sky: { weather: "storm", quality: LEAN } });
  rig.camera.position.set(0, 500, -24_000);
  let last = await rig.look(12).draw(4);
  const changes = [];
  for (let step = 0; step < 60; step++) {
    const picture = await rig.draw(2, () => (rig.camera.position.z += 100));
    changes.push(grayDifference(picture, last));
    last = picture;
  }
  expect(Math.max(...changes.map((change, i) => change - 2 * (changes[i - 1] ?? change)))).toBeLessThan(1.5);
});
