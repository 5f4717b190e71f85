import { Rig } from "../support/rig.js";
import "../support/shaders.js";
import { released } from "./files.js";
import * as program from "./program.ts";

async function open({ hasSky = true } = {}) {
  const rig = (await Rig.create({ width: 16, height: 16, sky: null })).look(30);
  const sky = hasSky && (await program.start(rig.scene));
  if (hasSky) sky.setSun({ elevation: 40, azimuth: 180 });
  return { sky, scene: rig.scene, draw: async () => (await rig.draw()).mean() };
}

const blueness = ([red, , blue]) => blue / red;

test("sun, moon, exposure and medium", async () => {
  const { sky, draw } = await open();
  const { day, tripled, mars, vacuum, green, noon, moonlit, moonless, medium } = await program.lightTheSky(sky, draw);
  expect(sky.sun.name).toBe("own");
  expect(blueness(day)).toBeGreaterThan(2);
  expect(tripled[2] / day[2]).toBeCloseTo(3, 1);
  expect(blueness(mars)).toBeLessThan(1);
  expect(Math.max(...vacuum)).toBeLessThan(0.01 * day[2]);
  expect(green[1]).toBeGreaterThan(2 * Math.max(green[0], green[2]));
  expect(medium).toMatchObject({ planetRadiusKm: 6000, groundAlbedo: [0.1, 0.1, 0.1] });
  // At an equinox's noon the sun stands due south, as far from the zenith as the latitude.
  const latitude = (46 * Math.PI) / 180;
  expect(noon).toEqual([0, -Math.cos(latitude), Math.sin(latitude)].map((part) => expect.closeTo(part, 2)));
  expect(moonlit[1]).toBeGreaterThan(2 * moonless[1]);
});

test("weather, its queries, and a server that follows it", async () => {
  const { sky, draw } = await open();
  const seen = await program.changeTheWeather(sky, draw);
  expect(seen.inTheClear.slice(0, 3)).toEqual([0, 1, 0]);
  const [density, sun, rain, visibility] = seen.inTheRain;
  expect(Math.min(density, 1 - sun, rain)).toBeGreaterThan(0.5);
  expect(visibility).toBeLessThan(0.2 * seen.inTheClear[3]);
  expect(seen.midFade).toBeGreaterThan(0.1);
  expect(seen.midFade).toBeLessThan(0.95);
  expect(seen.columns[0]).toBe(seen.columns[1]);
  expect(seen.wetness).toBeGreaterThan(0.3);
  expect(seen).toMatchObject({ snowCover: 0.5, wind: { x: expect.closeTo(12), y: 0, z: expect.closeTo(0) } });
  expect(seen.settings).toMatchObject([{ powder: 0.2, shafts: false }, { shelterMeters: 80 }]);
  expect(seen.strikes.length).toBeGreaterThan(30);
  expect(seen.strikes.every(({ position, thunderSeconds }) => position.y > 500 && thunderSeconds > 0)).toBe(true);
  expect(blueness(seen.overcast)).toBeLessThan(1.4);
  expect(seen.overcast[1]).toBeGreaterThan(0.01);
});

test("a flash lights the night", async () => {
  const { sky, draw } = await open();
  const { dark, flash } = await program.flashAtNight(sky, draw);
  expect(flash[1]).toBeGreaterThan(2 * dark[1] + 0.001);
});

test("a voxel cloud, a fog volume, lamps and particles", async () => {
  const { sky, scene, draw } = await open();
  const { before, clouded, after, glowing, unlit, lamplit, firelit, fog } = await program.addThings(sky, scene, draw);
  expect(blueness(clouded)).toBeLessThan(0.7 * blueness(before));
  expect(blueness(after)).toBeCloseTo(blueness(before), 1);
  expect(glowing[1]).toBeGreaterThan(10 * glowing[0] + 0.01);
  expect(unlit[1]).toBeLessThan(0.001);
  for (const lit of [...lamplit, firelit]) expect(lit[0]).toBeGreaterThan(0.003);
  expect(fog).toMatchObject({ reachMeters: 60, skyLight: 0.5, viewDistanceMeters: null });
});

test("node blocks", async () => {
  const { scene } = await open({ hasSky: false });
  expect(await program.useNodes(scene, released("toon.json"))).toEqual({
    isWired: true,
    defaults: Array(4).fill({ strength: 1, isGammaSpace: false, shadesSun: true }),
    misplaced: [],
  });
});

test("a list of plugins, the quality levels, and a refused setting", async () => {
  const { scene, draw } = await open({ hasSky: false });
  const { color, steps, ...rest } = await program.choosePlugins(scene, draw);
  expect(blueness(color)).toBeGreaterThan(2);
  const [low, medium, high, ultra, auto, own] = steps;
  expect([low < medium, medium < high, high < ultra, auto, own]).toEqual([true, true, true, high, 20]);
  expect(rest).toEqual({
    names: ["atmosphere", "clouds", "fog", "precipitation"],
    errors: ["SettingsError: fog.anisotropy got 2; expected a number from -0.95 to 0.95."],
    leftOut: [undefined, undefined, undefined, undefined],
  });
  expect([scene.meshes, scene.lights]).toEqual([[], []]);
});
