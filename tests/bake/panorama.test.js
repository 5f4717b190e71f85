// What a bake shows.
import { DEGREE, directionOf, LEAN, PHYSICAL, Rig, VOID } from "../support/rig.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { HDRTools } from "@babylonjs/core/Misc/HighDynamicRange/hdr.js";
import { bakePanorama, toHdr } from "babylon-welkin/bake";
import { AuroraPlugin } from "../../examples/aurora/aurora.ts";
import { cellErrors, colorAlong, energyOf, seenBy } from "../../tools/measure/panorama.js";
import { mean, relativeError } from "../support/measures.js";
import { filling } from "../support/plugins.js";

const SCREEN = { width: 48, height: 48, fov: 60 };
const AIR_ALONE = { quality: LEAN, clouds: false, fog: false, precipitation: false };

/** Each quarter of the settled screen must be within 4%, in each channel. */
async function expectLikeScreen(rig, panorama) {
  const screen = await rig.settled();
  expect(cellErrors(seenBy(rig, panorama), screen, 2).worst).toBeLessThan(0.04);
}

test("it is within 4% of the screen by day, at sunset, under overcast and by moonlight, with no seam", async () => {
  const rig = await Rig.create({ ...SCREEN, sky: { quality: LEAN, precipitation: false } });
  rig.sky.setMoon({ elevation: 40, azimuth: 280 });
  for (const [weather, elevation, view] of [
    ["fair", 35, [70, 250]],
    ["fair", 2, [15, 180]],
    ["fair", -30, [15, 60]],
    ["overcast", 40, [10, 300]],
  ]) {
    rig.sky.weather.set(weather);
    rig.sky.setSun({ elevation, azimuth: 100 });
    const panorama = await bakePanorama(rig.sky, { width: 256 });
    await expectLikeScreen(rig.look(...view), panorama);
    if (weather === "overcast") expectNoSeam(panorama);
  }
});

/** No two columns differ much more than their neighbors do, across the wrap too, and the zenith has one color. */
function expectNoSeam({ width, height, rgb }) {
  const green = (x, y) => rgb[3 * (y * width + (x % width)) + 1];
  const steps = Array.from({ length: width }, (_, x) =>
    mean(Array.from({ length: height }, (_, y) => Math.abs(green(x + 1, y) / green(x, y) - 1))),
  );
  const against = (step, x) => step / mean([-2, -1, 1, 2].map((offset) => steps.at((x + offset) % width)));
  expect(Math.max(...steps.map(against))).toBeLessThan(2);
  const zenith = Array.from({ length: width }, (_, x) => green(x, 0));
  expect(Math.max(...zenith) / Math.min(...zenith)).toBeLessThan(1.05);
}

test("it shows fog volumes, lamps and a user's plugin as the screen does, in a right-handed scene", async () => {
  const rig = await Rig.create({
    ...SCREEN,
    rightHanded: true,
    sky: { ...AIR_ALONE, weather: "clear", fog: { extinctionPerMeter: 0.002 }, plugins: [new AuroraPlugin()] },
  });
  const { sky, scene, camera } = rig;
  sky.setSun({ elevation: -30, azimuth: 0 });
  sky.aurora.kilorayleighs = 150;
  camera.position.set(100, 20, 50);
  const bare = await bakePanorama(sky, { width: 64 });
  sky.fog.addVolume({ node: rig.node([106, 22, 35], 10), extinctionPerMeter: 0.1, emissionPerMeter: [0.02, 0, 0] });
  sky.fog.addLight(Object.assign(new PointLight("lamp", new Vector3(106, 35, 40), scene), { intensity: 300 }));
  const panorama = await bakePanorama(sky, { width: 256 });

  const toVolume = new Vector3(6, 2, 15);
  expect(colorAlong(panorama, toVolume)[0]).toBeGreaterThan(3 * colorAlong(bare, toVolume)[0]);
  camera.setTarget(new Vector3(103, 23, 35));
  await expectLikeScreen(rig, panorama);
});

test("a mesh shades a lamp's glow, though no frame was ever drawn", async () => {
  const rig = await Rig.create({ sky: { ...AIR_ALONE, atmosphere: false, fog: { extinctionPerMeter: 0.01 } } });
  rig.sky.sunIntensity = 0.001;
  rig.scene.clearColor = new Color4(0, 0, 0, 1);
  const lamp = Object.assign(new PointLight("lamp", new Vector3(0, 2, 8), rig.scene), { intensity: 100, range: 50 });
  rig.sky.fog.addLight(lamp);
  const sides = async () => {
    const panorama = await bakePanorama(rig.sky, { width: 256 });
    return [-30, 30].map((azimuth) => colorAlong(panorama, directionOf(0, azimuth))[1]);
  };
  const open = await sides();
  const wall = CreateBox("wall", { width: 0.1, height: 100, depth: 100 }, rig.scene);
  wall.position.set(0.5, 2, 8);
  wall.material = rig.matte();
  Object.assign(lamp, { shadowMinZ: 0.1, shadowMaxZ: 50 });
  new ShadowGenerator(128, lamp).addShadowCaster(wall);
  const [west, east] = await sides();
  expect(relativeError(west, open[0])).toBeLessThan(0.1);
  expect(east).toBeLessThan(0.2 * open[1]);
  wall.layerMask = 0;
  const screen = await rig.look(0, 30).draw(8);
  expect(relativeError(east, screen.center[1])).toBeLessThan(0.04);
});

test.each([false, true])(
  "the sun stands where it was put, also in the .hdr (right-handed: %s)",
  async (rightHanded) => {
    const { sky } = await Rig.create({ rightHanded, sky: AIR_ALONE });
    sky.setSun({ elevation: 30, azimuth: 70 });
    const panorama = await bakePanorama(sky, { width: 360 });
    const brightest = (rgb) => Math.floor(rgb.indexOf(rgb.reduce((most, value) => Math.max(most, value))) / 3);
    const texel = brightest(panorama.rgb);
    expect(Math.abs((texel % 360) + 0.5 - (180 + 70))).toBeLessThan(1);
    expect(Math.abs(Math.floor(texel / 360) + 0.5 - (90 - 30))).toBeLessThan(1);

    const { sun } = JSON.parse(JSON.stringify({ sun: panorama.sun }));
    const { x, y, z } = directionOf(30, 70);
    expect(relativeError(sun.direction, [-x, -y, rightHanded ? z : -z])).toBeLessThan(1e-6);
    expect(relativeError([sun.elevation, sun.azimuth], [30, 70])).toBeLessThan(1e-6);
    expect(sun.color).toEqual(sky.sun.diffuse.scale(sky.sun.intensity).asArray());

    // Babylon's "right" is the face toward +X.
    const { right } = HDRTools.GetCubeMapTextureData(toHdr(panorama).buffer, 128);
    const place = [brightest(right) % 128, Math.floor(brightest(right) / 128)].map((index) => index / 64 - 1);
    expect(Math.hypot(place[0] + z / x, place[1] + y / x)).toBeLessThan(2 * DEGREE);
  },
);

test("the sun's disc has its energy at any size and height, and the environment has none of it", async () => {
  const { sky } = await Rig.create({ sky: { ...AIR_ALONE, ...PHYSICAL, atmosphere: VOID } });
  for (const [width, elevation] of [
    [8, 10],
    [100, 22.5],
    [256, 90],
    [512, 45],
  ]) {
    sky.setSun({ elevation, azimuth: 180 });
    const panorama = await bakePanorama(sky, { width });
    expect([panorama.width, panorama.height, panorama.rgb.length]).toEqual([width, width / 2, 1.5 * width ** 2]);
    expect(relativeError(energyOf(panorama), panorama.sun.color)).toBeLessThan(0.03);
    expect(Math.max(...energyOf(panorama.environment))).toBeLessThan(1e-6);
  }
});

test("with no camera it sees from a given position what a camera sees there", async () => {
  const rig = await Rig.create({ ...SCREEN, prepare: ({ scene }) => (scene.activeCamera = null), sky: AIR_ALONE });
  rig.sky.setSun({ elevation: 10, azimuth: 200 });
  const low = await bakePanorama(rig.sky, { width: 16 });
  const high = await bakePanorama(rig.sky, { width: 256, position: new Vector3(0, 9000, 0) });
  expect(colorAlong(high, Vector3.Up())[2]).toBeLessThan(0.6 * colorAlong(low, Vector3.Up())[2]);
  rig.scene.activeCamera = rig.camera;
  rig.camera.position.y = 9000;
  await expectLikeScreen(rig.look(0, 20), high);
});

test("with no air it shows the clear color behind what the plugins draw", async () => {
  const glow = filling(
    "glow",
    "spaceRadiance",
    "fn mine(direction: vec3f) -> vec3f { return vec3f(0.0, max(direction.x, 0.0) * welkin.preExposure, 0.0); }",
  );
  const rig = await Rig.create({ sky: { ...AIR_ALONE, ...PHYSICAL, atmosphere: false, plugins: [glow] } });
  rig.scene.clearColor = new Color4(0.1, 0.2, 0.3, 1);
  const panorama = await bakePanorama(rig.sky, { width: 64 });
  expect(relativeError(colorAlong(panorama, Vector3.Left()), [0.1, 0.2, 0.3])).toBeLessThan(0.01);
  expect(relativeError(colorAlong(panorama, Vector3.Right()), [0.1, 1.2, 0.3])).toBeLessThan(0.01);
});
