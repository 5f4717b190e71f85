import { LEAN, Rig } from "../support/rig.js";

import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { ApplySurfaceWeatherBlock, WaterWindBlock } from "babylon-welkin/nodes";
import { constant, nodeMaterial, wire } from "../../playground/src/scenes/parts/nodeGraph.ts";
import { gradientEnergy, mean, relativeError } from "../support/measures.js";

const SIDE = 96;
const NO_CLOUDS = { clouds: false, fog: false, quality: LEAN };

/** Drops before a black card. */
async function shower(weather, options = {}) {
  const rig = await Rig.create({ width: SIDE, height: SIDE, sky: { ...NO_CLOUDS, weather }, ...options });
  rig.backdrop = Object.assign(rig.look(0).card(60), { applyFog: false });
  rig.sky.precipitation.shelters = (mesh) => mesh !== rig.backdrop;
  return rig;
}

const brightness = async (rig) => mean((await rig.draw()).grays());

/** How alike a picture is to another that is moved by some pixels, from -1 to 1. */
function likeness(first, second, right, down) {
  const [a, b] = [first, second].map((picture) =>
    picture.grays().map((gray, _, all) => gray - (all.mean ??= mean(all))),
  );
  const isInner = (i) => [i % SIDE, i / SIDE].every((place) => place >= 8 && place < SIDE - 8);
  const product = (u, from, v, to) => mean(u.map((_, i) => (isInner(i) ? u[i + from] * v[i + to] : 0)));
  const shift = right + down * SIDE;
  return product(a, 0, b, shift) / Math.sqrt(product(a, 0, a, 0) * product(b, shift, b, shift));
}

test("rain falls in streaks that lean with the wind, and snow in flakes", async () => {
  const rig = await shower({ precipitation: 0.3 });
  const calm = await rig.draw();
  expect(likeness(calm, calm, 0, 2)).toBeGreaterThan(likeness(calm, calm, 2, 0) + 0.3);
  rig.sky.weather.adjust({ wind: [26, 0] });
  const windy = await rig.draw();
  expect(likeness(windy, windy, 2, 2)).toBeGreaterThan(likeness(windy, windy, -2, 2) + 0.3);
  rig.sky.weather.set({ precipitation: 0.3, snow: 1 });
  const snow = await rig.draw();
  expect(likeness(snow, snow, 0, 2)).toBeCloseTo(likeness(snow, snow, 2, 0), 1);
});

test("drops are fixed in the world, fall, and do not twinkle between pixels", async () => {
  const rig = await shower({ precipitation: 0.2, snow: 1 }, { fov: 10 });
  const first = await rig.draw();
  const pixelDegrees = 10 / SIDE;
  const turned = await rig.look(0, 5 * pixelDegrees).draw();
  expect(likeness(first, turned, -5, 0)).toBeGreaterThan(0.9);
  expect(relativeError(await brightness(rig.look(0, 0.5 * pixelDegrees)), mean(first.grays()))).toBeLessThan(0.03);
  rig.look(0).camera.position.x += 0.3;
  expect(likeness(first, await rig.draw(), 0, 0)).toBeLessThan(0.3);
  rig.camera.position.x -= 0.3;
  rig.sky.weather.advance(0.005);
  const fallen = await rig.draw();
  expect(likeness(first, fallen, 0, 1)).toBeGreaterThan(likeness(first, fallen, 0, -1) + 0.2);
});

test("drops are lit by the sky and hidden by geometry", async () => {
  const rig = await shower({ precipitation: 1 });
  const byDay = await brightness(rig);
  expect(byDay).toBeGreaterThan(0.2);
  rig.sky.sunIntensity /= 4;
  expect(relativeError(await brightness(rig), byDay / 4)).toBeLessThan(0.03);
  rig.backdrop.moveTo(0.3);
  expect(await brightness(rig)).toBe(0);
});

test.each([
  ["a plain scene", {}],
  [
    "a right-handed one with reverse depth",
    { rightHanded: true, prepare: ({ engine }) => (engine.useReverseDepthBuffer = true) },
  ],
])("no drop falls under a roof, in %s", async (_, options) => {
  const rig = await shower({ precipitation: 1 }, options);
  // It covers all that lies ahead and to the east.
  const roof = CreateGround("roof", { width: 70, height: 70 }, rig.scene);
  roof.position.set(35, 40, options.rightHanded ? -33 : 33);
  const picture = await rig.draw();
  expect(picture.mean(0, 0, 0.4, 1)[1]).toBeGreaterThan(0.001);
  expect(picture.mean(0.65, 0, 1, 1)[1]).toBeLessThan(0.02 * picture.mean(0, 0, 0.4, 1)[1]);
});

async function field(sky = {}) {
  const rig = await Rig.create({ sky: { ...NO_CLOUDS, weather: "clear", ...sky } });
  rig.ground = Object.assign(CreateGround("ground", { width: 100, height: 100 }, rig.scene), { material: rig.matte() });
  rig.ground.material.albedoColor.setAll(0.2);
  rig.camera.position.y = 5;
  return rig.look(-89.9);
}

test("ground darkens when wet and whitens under snow, but not under a roof", async () => {
  const rig = await field();
  const gray = new Color3(0.2, 0.2, 0.2);
  CreateGround("roof", { width: 10, height: 10 }, rig.scene).position.set(5, 8, 0);
  await rig.sky.settle();
  for (const material of [
    rig.ground.material,
    Object.assign(new StandardMaterial("standard", rig.scene), { diffuseColor: gray.toGammaSpace() }),
    nodeMaterial(
      rig.scene,
      (position, normal) => wire(new ApplySurfaceWeatherBlock("weather"), constant(gray), normal, position).output,
    ),
  ]) {
    rig.ground.material = material;
    const sides = async (wetness, snowCover) => {
      rig.sky.weather.setGround({ wetness, snowCover });
      const picture = await rig.draw();
      return [picture.mean(0, 0, 0.3, 1)[0], picture.mean(0.7, 0, 1, 1)[0]];
    };
    const [dry, wet, snowy] = [await sides(0, 0), await sides(1, 0), await sides(0, 1)];
    expect(wet[0]).toBeLessThan(0.7 * dry[0]);
    expect(snowy[0]).toBeGreaterThan(3 * dry[0]);
    expect([wet[1], snowy[1]]).toEqual([dry[1], dry[1]]);
  }
});

test("with every amount back at zero, the frame is that of a sky without the plugin, to the bit", async () => {
  const without = await (await field({ precipitation: false })).look(-10).draw(2);
  const rig = (await field()).look(-10);
  rig.sky.weather.adjust({ precipitation: 1, snow: 0.5 });
  rig.sky.weather.setGround({ wetness: 1, snowCover: 0.5 });
  expect((await rig.draw()).rgb).not.toEqual(without.rgb);
  rig.sky.weather.adjust({ precipitation: 0 });
  rig.sky.weather.setGround({ wetness: 0, snowCover: 0 });
  expect((await rig.draw()).rgb).toEqual(without.rgb);
});

test("water is flat in a calm, ripples across the wind, and rings in rain", async () => {
  const rig = await field();
  rig.engine.setSize(SIDE, SIDE);
  rig.camera.position.y = 1.2;
  rig.ground.material = nodeMaterial(rig.scene, (position) => wire(new WaterWindBlock("water"), position).output, {
    isData: true,
  });
  const normals = async (weather) => {
    rig.sky.setQuality({ ...LEAN, precipitation: { layers: 0 } });
    rig.sky.weather.set(weather);
    const picture = await rig.draw();
    const slope = (axis) => mean(picture.rgb.filter((_, i) => i % 3 === axis).map((part) => part ** 2));
    return { east: slope(0), north: slope(2), energy: gradientEnergy(picture) };
  };
  expect((await normals({ wind: [0, 0] })).energy).toBe(0);
  expect((await normals({ wind: [0, 0], precipitation: 1 })).energy).toBeGreaterThan(5);
  rig.camera.position.y = 30;
  const [breeze, gale, turned] = [
    await normals({ wind: [3, 0] }),
    await normals({ wind: [15, 0] }),
    await normals({ wind: [0, 15] }),
  ];
  expect(gale.east).toBeGreaterThan(3 * breeze.east);
  expect(gale.east).toBeGreaterThan(1.3 * gale.north);
  expect(turned.north).toBeGreaterThan(1.3 * turned.east);
});
