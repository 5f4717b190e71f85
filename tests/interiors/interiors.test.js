import { DEGREE, LEAN, Rig } from "../support/rig.js";
import "../support/shaders.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { OpenPBRMaterial } from "@babylonjs/core/Materials/PBR/openpbrMaterial.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { SimpleMaterial } from "@babylonjs/materials/simple/simpleMaterial.js";
import "@babylonjs/materials/simple/wgsl/simple.fragment.js";
import "@babylonjs/materials/simple/wgsl/simple.vertex.js";
import "../support/offlineAssets.js";
import { nodeMatte } from "../../playground/src/scenes/parts/nodeGraph.ts";
import { even } from "../support/fogRig.js";
import { grayDifference, henyeyGreenstein, mean, relativeError } from "../support/measures.js";

const SKY = { quality: LEAN, clouds: false, precipitation: false, weather: "clear", exposure: 1 };
const HAZE = 0.03;

/** A room with no walls, 10 m on a side unless told, around the eye. */
const addRoom = (rig, skyLight = 0.05, place = [0, 2, 0], size = 10) =>
  rig.sky.addInterior({ node: rig.node(place, size), skyLight });
const box = (rig, size, place, material = rig.unlit(0)) =>
  Object.assign(CreateBox("box", {}, rig.scene), {
    material,
    scaling: new Vector3(...size),
    position: new Vector3(...place),
  });

const VARIANTS = {
  "with froxels": {},
  "with none": { sky: { quality: { ...LEAN, fog: { slices: 0 } } } },
  "right-handed, in centimeters": { rightHanded: true, sky: { metersPerUnit: 0.01 } },
};

test.each(Object.keys(VARIANTS))("haze lies only on the part of a ray that is outdoors, %s", async (name) => {
  const { sky, ...options } = VARIANTS[name];
  const rig = await Rig.create({ fov: 10, ...options, sky: { ...SKY, fog: even(HAZE), ...sky } });
  const unit = 1 / (sky?.metersPerUnit ?? 1);
  const ahead = unit * rig.camera.getDirection(Vector3.Forward(options.rightHanded)).z;
  rig.camera.position.y = 100 * unit;
  const card = rig.card(1);
  const metersOfHaze = async (meters) => {
    const { transmittance } = await rig.transferTo(card.moveTo(meters * unit), 2);
    return -Math.log(transmittance[1]) / HAZE;
  };
  const room = addRoom(rig, 0.05, [0, 100 * unit, 0], 20 * unit);
  expect(await metersOfHaze(8)).toBeLessThan(0.2);
  expect(Math.abs((await metersOfHaze(40)) - 30)).toBeLessThan(1);
  // From outside, through it, and through two that overlap.
  room.node.position.z = 20 * ahead;
  expect(Math.abs((await metersOfHaze(25)) - 10)).toBeLessThan(1);
  const next = addRoom(rig, 0.05, [0, 100 * unit, 25 * ahead], 20 * unit);
  expect(Math.abs((await metersOfHaze(50)) - 25)).toBeLessThan(1);
  room.node.setEnabled(false);
  next.dispose();
  expect(Math.abs((await metersOfHaze(50)) - 50)).toBeLessThan(1);
});

const MATERIALS = {
  PBR: (rig) => rig.matte(),
  chrome: (rig) => Object.assign(rig.matte(), { metallic: 1, roughness: 0.1 }),
  OpenPBR: ({ scene }) => new OpenPBRMaterial("open", scene),
  Standard: ({ scene }) => new StandardMaterial("standard", scene),
  "the library's": ({ scene }) => new SimpleMaterial("simple", scene),
  nodes: ({ scene }) => nodeMatte(scene, Color3.White()),
};

test.each(Object.keys(MATERIALS))(
  "a surface of %s takes its fraction of the sky's light, and all of the sun's",
  async (name) => {
    const rig = await Rig.create({ sky: { ...SKY, fog: false } });
    Object.assign(CreateGround("floor", { width: 8, height: 8 }, rig.scene), { material: MATERIALS[name](rig) });
    const green = async (elevation) => {
      rig.sky.setSun({ elevation, azimuth: 180 });
      return (await rig.look(-60).settled()).center[1];
    };
    // A sun that has just set leaves the sky's light alone.
    const [dusk, noon] = [await green(-2), await green(50)];
    const room = addRoom(rig, 0.25);
    if (name === "chrome") return expect((await green(50)) / noon).toBeCloseTo(0.25, 1);
    expect((await green(-2)) / dusk).toBeCloseTo(0.25, 1.7);
    room.skyLight = 0;
    expect((await green(50)) / noon).toBeGreaterThan(0.85);
    room.skyLight = 1;
    expect((await green(50)) / noon).toBeCloseTo(1, 2);
  },
);

test("a wall on a room's very face is indoors on one side and outdoors on the other", async () => {
  const rig = await Rig.create({ sky: { ...SKY, fog: false } });
  rig.sky.sun.setEnabled(false);
  box(rig, [10, 10, 0.01], [0, 2, 5], rig.matte());
  const bothSides = async () => {
    const fromWithin = (await rig.look(0, 0).draw(2)).center[1];
    rig.camera.position.z = 12;
    const fromWithout = (await rig.look(0, 180).draw(2)).center[1];
    rig.camera.position.z = 0;
    return [fromWithin, fromWithout];
  };
  const open = await bothSides();
  addRoom(rig, 0.1);
  expect((await bothSides()).map((value, i) => value / open[i])).toEqual([
    expect.closeTo(0.1, 1.7),
    expect.closeTo(1, 1.7),
  ]);
});

test("a fog volume indoors takes that fraction too, and the sun makes a shaft in it through a window", async () => {
  const rig = await Rig.create({ sky: { ...SKY, fog: { reachMeters: 20 } } });
  const { sky } = rig;
  sky.setSun({ elevation: 89, azimuth: 0 });
  rig.card(5.5);
  sky.fog.addVolume({ node: rig.node([0, 2, 0], 10), extinctionPerMeter: 0.02, edgeFade: 0 });
  const roof = [-1, 1].map((side) => box(rig, [30, 0.2, 30], [15.4 * side, 7, 0]));
  new ShadowGenerator(512, sky.sun).getShadowMap().renderList = roof;
  sky.sun.position.set(0, 20, 0);
  const shaftAndShade = async () => {
    await rig.settled();
    const picture = await rig.draw(2);
    return [picture.center[1], picture.at(1, 16)[1]];
  };
  rig.look(0, 40).camera.position.x = -3;
  await rig.draw(2);
  const open = await shaftAndShade();
  const room = addRoom(rig, 0.1);
  expect((await shaftAndShade())[1] / open[1]).toBeCloseTo(0.1, 2);
  room.skyLight = 0;
  const [shaft, shade] = await shaftAndShade();
  // Single scattering, across the slit's 0.8 m at a slant.
  const sunlight = sky.sun.intensity * sky.sun.diffuse.g;
  expect(relativeError(shaft, sunlight * henyeyGreenstein(0, 0.6) * 0.02 * (0.8 / Math.sin(40 * DEGREE)))).toBeLessThan(
    0.25,
  );
  expect(shade).toBeLessThan(0.01 * shaft);
});

test("no drop falls indoors and the floor stays bare, with no roof, while the view out keeps its weather", async () => {
  const weather = { cover: 0, precipitation: 1, snow: 0.5 };
  const rig = await Rig.create({ width: 64, height: 64, sky: { ...SKY, fog: false, precipitation: {}, weather } });
  const card = Object.assign(rig.card(4), { applyFog: false });
  rig.sky.precipitation.shelters = () => false;
  const drops = async (meters) => (card.moveTo(meters), mean((await rig.draw(2)).grays()));
  const [near, far] = [await drops(4), await drops(60)];
  expect(near).toBeGreaterThan(0.02);
  const room = addRoom(rig, 1, [0, 2, 0], 12);
  expect(await drops(4)).toBe(0);
  expect(await drops(60)).toBeGreaterThan(0.2 * (far - near));

  card.dispose();
  const floor = Object.assign(CreateGround("floor", { width: 4, height: 4 }, rig.scene), { material: rig.matte() });
  floor.material.albedoColor.setAll(0.1);
  rig.sky.weather.set("clear");
  const dry = await rig.look(-89).settled();
  for (const ground of [{ wetness: 1, snowCover: 0 }, { snowCover: 1 }]) {
    rig.sky.weather.setGround(ground);
    room.node.setEnabled(true);
    expect(grayDifference(await rig.draw(2), dry)).toBe(0);
    room.node.setEnabled(false);
    expect(grayDifference(await rig.draw(2), dry)).toBeGreaterThan(5);
  }
});

test.each([0, 180])("walking through the door, facing %s°, changes the picture smoothly", async (azimuth) => {
  const rig = await Rig.create({ sky: { ...SKY, fog: even(HAZE), sunIntensity: 3 } });
  Object.assign(CreateGround("ground", { width: 200, height: 200 }, rig.scene), { material: rig.matte() });
  addRoom(rig, 0.05, [0, 2, 5]);
  rig.look(5, azimuth).camera.position.z = -0.5;
  let last = await rig.settled();
  const steps = [];
  for (let step = 0; step < 20; step++) {
    const picture = await rig.draw(1, () => (rig.camera.position.z += 0.05));
    steps.push(grayDifference(picture, last));
    last = picture;
  }
  expect(Math.max(...steps)).toBeLessThan(0.6);
});

test("64 rooms are all dark in one view, beside 200 that are out of it", async () => {
  const rig = await Rig.create({
    width: 72,
    height: 72,
    fov: 2 * Math.atan(0.36) * (180 / Math.PI),
    sky: { ...SKY, fog: false },
  });
  rig.sky.sun.setEnabled(false);
  Object.assign(CreateGround("ground", { width: 200, height: 200 }, rig.scene), { material: rig.matte() });
  rig.look(-89.99).camera.position.y = 100;
  const open = (await rig.settled()).center[1];
  for (let i = 0; i < 200; i++) addRoom(rig, 0, [i, 150, 0]);
  const cells = Array.from({ length: 64 }, (_, i) => [8 * (i % 8) - 28, 8 * Math.floor(i / 8) - 28]);
  for (const [index, [x, z]] of cells.entries()) addRoom(rig, index / 100, [x, 2, z], 4);
  const picture = await rig.draw(2);
  const fractions = (shift) => cells.map(([x, z]) => picture.at(36 + x + shift, 36 - z)[1] / open);
  expect(fractions(0)).toEqual(cells.map((_, index) => expect.closeTo(index / 100, 1.7)));
  expect(Math.min(...fractions(4))).toBeGreaterThan(0.97);
});
