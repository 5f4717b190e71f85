// The weather's answers on the CPU against what is drawn.

import { LEAN, PHYSICAL, Rig, VOID } from "../support/rig.js";

import { SunVisibilityBlock } from "babylon-welkin/nodes";
import { Weather } from "babylon-welkin/weather";
import { nodeMaterial, wire } from "../../playground/src/scenes/parts/nodeGraph.ts";
import { hash } from "../../playground/src/scenes/parts/noise.ts";
import { grayDifference, mean } from "../support/measures.js";

const BARE = { ...PHYSICAL, atmosphere: VOID, fog: false, precipitation: false, quality: LEAN, seed: 3 };

const at = (x, z) => ({ x, y: 0, z });

/** Two layers, one with a map, behind a front, with a region that moves. All of it lies within 30 km. */
function everything({ sky: { weather } }) {
  weather.set({
    layers: [
      { genus: "cumulus", baseMeters: 1200, topMeters: 2200 },
      { genus: "altocumulus", baseMeters: 2200, cellMeters: 600 },
    ],
  });
  weather.setMap({
    layer: 0,
    width: 3,
    height: 2,
    cover: [0, 0.9, 0.2, 1, 0.4, 0],
    center: at(15_000, 15_000),
    sizeMeters: 25_000,
  });
  weather.addRegion({
    center: at(5000, 20_000),
    radiusMeters: 5000,
    edgeMeters: 3000,
    velocity: [4, 0],
    weather: "cloudy",
  });
  weather.set("overcast", { seconds: 900, front: { fromAzimuth: 180, metersPerSecond: 20 } });
}

function voxelCloud(rig) {
  rig.sky.weather.set("clear");
  const radiusOf = (i) => Math.hypot((i % 16) - 7.5, ((i >> 4) % 16) - 7.5, (i >> 8) - 7.5) / 8;
  const density = Float32Array.from({ length: 16 ** 3 }, (_, i) => Math.min(Math.max(4 * (1 - radiusOf(i)), 0), 1));
  const node = rig.node([1500, 2000, 1500], [3000, 1500, 3500]);
  node.rotation.y = 0.6;
  rig.sky.clouds.addVolume({ node, size: [16, 16, 16], density });
}

function heroCloud(rig) {
  rig.sky.weather.set("clear");
  const node = rig.node([1500, 1800, 1500], [1, 0.8, 1.2]);
  node.rotation.y = 0.6;
  const shapes = [
    { shape: "box", scaling: { x: 2400, y: 600, z: 1500 } },
    { shape: "sphere", position: { x: 300, y: 400, z: 0 }, scaling: 1300 },
  ];
  rig.sky.clouds.addVolume({ node, shapes });
}

/** The weather of a server that has been sent the sky's. */
function serverOf({ sky }, options) {
  const server = new Weather("clear", options);
  server.restore(JSON.parse(JSON.stringify(sky.weather.save())));
  return server;
}

/** A place that the sun reaches. */
const gapIn = (weather) =>
  Array.from({ length: 200 }, (_, i) => at(500 * i, 0)).find((each) => weather.sunColumn(each) > 0.9);
const named = (name) => (rig) => rig.sky.weather.set(name);

test.each([
  ["fair", named("fair"), 60_000, [1500, 3200]],
  ["overcast", named("overcast"), 60_000, [900, 1700]],
  ["storm", named("storm"), 60_000, [1000, 9000]],
  ["layers, a map, a region and a front", everything, 30_000, [1000, 2450]],
  ["a voxel cloud", voxelCloud, 3000, [1200, 2800]],
  ["a cloud of shapes", heroCloud, 3000, [1400, 2400]],
])("a server's densityAt says in or out of cloud as the screen does: %s", async (_, prepare, side, [base, top]) => {
  const clouds = { shadows: false, panorama: false, shafts: false };
  const rig = await Rig.create({ width: 4, height: 4, fov: 0.2, sky: { ...BARE, clouds, sunIntensity: 1e-6 } });
  const { camera, sky } = rig;
  prepare(rig);
  sky.weather.adjust({ precipitation: 0 });
  sky.weather.advance(500);
  const server = serverOf(rig);
  const meters = 12;
  rig.card(meters, rig.unlit(1));
  const [said, shown] = [[], []];
  for (let i = 0; i < 200; i++) {
    const point = { x: side * hash(i, 1), y: base + (top - base) * hash(i, 2), z: side * hash(i, 3) };
    camera.position.set(point.x, point.y, point.z - meters / 2);
    // The camera's leaps drop the history by themselves, but for those across a single cloud.
    if (prepare === voxelCloud || prepare === heroCloud) sky.driver.frame.cut();
    // Whether it takes a sixth of the light over those meters.
    const path = [-1, 0, 1].map((third) => ({ ...point, z: point.z + (third * meters) / 3 }));
    said.push(mean(path.map((each) => (server.densityAt(each) > 0) / server.visibilityMetersAt(each))) > 1 / 200);
    shown.push(-Math.log((await rig.draw()).mean()[1]) > (3 * meters) / 200);
  }
  expect(mean(said)).toBeGreaterThan(0.04);
  expect(mean(said)).toBeLessThan(0.96);
  expect(mean(said.map((inside, i) => inside === shown[i]))).toBeGreaterThanOrEqual(0.97);
});

test.each([
  ["fair", 50, named("fair"), at(-20_000, 30_000), false],
  ["fair", 22, named("fair"), at(-20_000, 30_000), true],
  ["storm", 60, named("storm"), gapIn, false],
  ["layers, a map, a region and a front", 40, everything, at(12_000, 19_000), false],
  ["a voxel cloud", 50, voxelCloud, at(0, 2000), false],
  ["a cloud of shapes", 50, heroCloud, at(0, 2000), true],
])("sunColumn is the shadow on the ground: %s, sun at %d°", async (_, elevation, prepare, center, rightHanded) => {
  const [side, height] = [32, 4000];
  const quality = { ...LEAN, clouds: { panoramaWidth: 128 } };
  const sky = { ...BARE, quality, clouds: { onSurfaces: false } };
  const rig = await Rig.create({ width: side, height: side, fov: 90, rightHanded, sky });
  const { camera, scene } = rig;
  prepare(rig);
  rig.sky.setSun({ elevation, azimuth: 130 });
  rig.sky.weather.advance(700);
  const { x, z } = typeof center === "function" ? center(rig.sky.weather) : center;
  camera.position.set(x, height, z);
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

test("a sky that is restored draws the voxel clouds that it was saved with, until a node takes one over", async () => {
  const [rig, other] = await Promise.all(
    [0, 1].map(() => Rig.create({ width: 16, height: 16, hdr: false, sky: { quality: LEAN } })),
  );
  voxelCloud(rig);
  other.sky.restore(JSON.parse(JSON.stringify(rig.sky.save())));
  const [expected, got] = [await rig.look(40, 45).settled(), await other.look(40, 45).settled()];
  expect(grayDifference(got, expected)).toBeLessThan(0.5);
  voxelCloud(other);
  expect(other.sky.weather.save().voxelClouds).toHaveLength(1);
});
