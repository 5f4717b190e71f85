import { even, fogRig } from "../support/fogRig.js";
import { LEAN, Rig } from "../support/rig.js";

import { CascadedShadowGenerator } from "@babylonjs/core/Lights/Shadows/cascadedShadowGenerator.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { grayDifference, integrate, relativeError } from "../support/measures.js";
import { passesDuring } from "../support/passes.js";

test("height haze follows its closed form, and froxels meet it with no seam and nothing counted twice", async () => {
  const fog = { extinctionPerMeter: 0.004, baseMeters: 50, falloffMeters: 120, reachMeters: 200 };
  const rig = await fogRig({ fog });
  const card = rig.look(20).card(1);
  const distances = [1, 100, 195, 205, 900];
  const analytic = [];
  for (const meters of distances) {
    analytic.push(await rig.transferTo(card.moveTo(meters)));
    const depth = integrate((t) => 0.004 * Math.exp(-(50 + t * Math.sin(Math.PI / 9)) / 120), 0, meters);
    expect(relativeError(analytic.at(-1).transmittance, Math.exp(-depth))).toBeLessThan(0.01);
  }
  rig.sky.fog.addVolume({ node: rig.node([0, 0, -500], 1) });
  for (const [i, meters] of distances.entries()) {
    const { inScatter, transmittance } = await rig.transferTo(card.moveTo(meters));
    expect(relativeError(transmittance, analytic[i].transmittance)).toBeLessThan(0.01);
    expect(relativeError(inScatter, analytic[i].inScatter)).toBeLessThan(0.05);
  }
});

describe.each([
  ["plain", ShadowGenerator, false],
  ["cascaded", CascadedShadowGenerator, false],
  ["cascaded, reverse-depth", CascadedShadowGenerator, true],
])("with a %s shadow map", (_, Generator, reverse) => {
  test("a roof shades the fog beneath it, and a still view does not flicker", async () => {
    const prepare = ({ engine }) => (engine.useReverseDepthBuffer = reverse);
    const rig = await fogRig({
      prepare,
      hdr: false,
      fov: 60,
      fog: { extinctionPerMeter: 0.01, baseMeters: 100, falloffMeters: 1, reachMeters: 60 },
    });
    Object.assign(rig.camera, { minZ: 0.5, maxZ: 200 }).position.y = 97;
    Object.assign(rig.sky, { sunIntensity: 20 }).setSun({ elevation: 89, azimuth: 0 });
    rig.card(40);
    const open = await rig.draw();

    const roof = Object.assign(CreateBox("roof", { width: 40, height: 1, depth: 50 }, rig.scene), {
      material: rig.unlit(0),
    });
    roof.position.set(-20, 130, 26);
    rig.sky.sun.position.set(0, 160, 0);
    rig.sky.sun.autoCalcShadowZBounds = true;
    new Generator(512, rig.sky.sun).addShadowCaster(roof);
    const shaded = await rig.draw(20);
    expect(shaded.at(8, 17)[1]).toBeLessThan(0.7 * open.at(8, 17)[1]);
    expect(relativeError(shaded.at(24, 17), open.at(24, 17))).toBeLessThan(0.03);
    expect(grayDifference(await rig.draw(), shaded)).toBeLessThan(0.5);
  });
});

test("thick fog lit by the sky alone is gray, and skyLight dims it for interiors", async () => {
  const rig = await Rig.create({
    sky: { weather: "overcast", fog: { extinctionPerMeter: 0.05, falloffMeters: 50 }, quality: LEAN },
  });
  rig.card(100);
  const outdoors = (await rig.draw()).center;
  expect(Math.min(...outdoors)).toBeGreaterThan(0.05);
  expect(outdoors[2] / outdoors[0]).toBeLessThan(1.5);
  rig.sky.fog.set({ skyLight: 0.25 });
  expect(
    relativeError(
      (await rig.draw()).center,
      outdoors.map((value) => value / 4),
    ),
  ).toBeLessThan(0.05);
});

test("the view distance hides everything past it, the sky included", async () => {
  const rig = await Rig.create({ fov: 5, sky: { weather: "clear", fog: { viewDistanceMeters: 100 }, quality: LEAN } });
  const sky = (await rig.look(30).settled()).center;
  const card = rig.card(74);
  expect((await rig.transferTo(card)).transmittance[0]).toBeGreaterThan(0.99);
  expect((await rig.transferTo(card.moveTo(87.5))).transmittance[0]).toBeCloseTo(0.5, 1);
  const { transmittance, inScatter } = await rig.transferTo(card.moveTo(101));
  expect(transmittance).toEqual([0, 0, 0]);
  expect(relativeError(inScatter, sky)).toBeLessThan(0.01);
});

test("low has the haze and no froxels, and with no medium no pass runs and no grid is allocated", async () => {
  const rig = await fogRig();
  const device = rig.engine._device;
  const fogWork = async () => {
    const labels = [];
    device.createTexture = (descriptor) => {
      if (descriptor.size[0] > 1) labels.push(descriptor.label);
      return GPUDevice.prototype.createTexture.call(device, descriptor);
    };
    return [...(await passesDuring(() => rig.draw(2))), ...labels].filter((label) => /fog|froxel/i.test(label));
  };
  expect(await fogWork()).toEqual([]);
  rig.sky.fog.addVolume({ node: rig.node([0, 0, 0], 1) });
  expect(await fogWork()).toEqual(expect.arrayContaining(["welkin fog volume", "fogInject"]));
  rig.sky.setQuality("low");
  rig.sky.fog.set(even(0.01));
  expect(await fogWork()).toEqual([]);
  expect(relativeError((await rig.transferTo(rig.card(100))).transmittance, 1 / Math.E)).toBeLessThan(0.01);
});
