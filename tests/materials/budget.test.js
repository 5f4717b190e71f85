import { Rig } from "../support/rig.js";
import { RectAreaLight } from "@babylonjs/core/Lights/rectAreaLight.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { paint } from "../../playground/src/scenes/parts/materials.ts";
import { relativeError } from "../support/measures.js";
import { MURKY } from "../support/murk.js";

let warnings;

/** Returns how far a material on a distant card is from the air's own light, which is all that a black one shows. */
async function distanceFromAir(change, options) {
  const rig = await Rig.create({ sky: MURKY, ...options });
  warnings = [];
  Logger.Warn = (message) => warnings.push(message);
  const card = rig.look(30).card(3000);
  const air = (await rig.draw()).center;
  card.material = Object.assign(rig.matte(), {
    name: "crowded",
    directIntensity: 0,
    environmentIntensity: 0,
    specularIntensity: 0,
  });
  change(card.material, rig.scene, card, rig.sky);
  await rig.draw(2);
  return relativeError((await rig.draw()).center, air);
}

const SLOTS = [
  "albedo",
  "ambient",
  "opacity",
  "emissive",
  "metallic",
  "metallicReflectance",
  "reflectance",
  "bump",
  "microSurface",
  "lightmap",
];
const fill = (count) => (material, scene) => {
  const texture = paint(scene, 1, () => [0, 0, 0]);
  for (const slot of SLOTS.slice(0, count)) material[`${slot}Texture`] = texture;
  for (const layer of ["clearCoat", "sheen", "iridescence"].slice(0, Math.max(count - SLOTS.length, 0)))
    Object.assign(material[layer], { isEnabled: true, texture });
};

/** Each binds a sampler and this many textures. */
function castShadow(card, light, textures) {
  const filter = textures === 2 ? ShadowGenerator.FILTER_PCSS : ShadowGenerator.FILTER_PCF;
  Object.assign(new ShadowGenerator(16, light), { filter }).addShadowCaster(
    Object.assign(card, { receiveShadows: true }),
  );
}

test("a PBR material with eight lights and nine textures takes the sky", async () => {
  const error = await distanceFromAir((material, scene) => {
    material.maxSimultaneousLights = 8;
    for (let i = 0; i < 7; i++) new PointLight("lamp", Vector3.Zero(), scene);
    fill(9)(material, scene);
  });
  expect(error).toBeLessThan(0.02);
  expect(warnings).toEqual([]);
});

test.each([
  ["nine textures and contact-hardening shadows", 9, (_, card, sky) => castShadow(card, sky.sun, 2)],
  [
    "nine textures and an area light",
    9,
    (scene) => {
      // In place of the two tables that Babylon would download.
      scene._ltcTextures = { LTC1: paint(scene, 1, () => [0]), LTC2: paint(scene, 1, () => [0]) };
      new RectAreaLight("panel", Vector3.Zero(), 1, 1, scene);
    },
  ],
  ["eleven textures", 11, () => {}],
])("one with %s, which is one too many, still takes the sky", async (_, count, add) => {
  const error = await distanceFromAir(
    (material, scene, card, sky) => (fill(count)(material, scene), add(scene, card, sky)),
  );
  expect(error).toBeLessThan(0.02);
  expect(warnings).toEqual([]);
});

test("so does one with twelve textures and a shadow, on a device that allows more textures but 16 samplers", async () => {
  const deviceDescriptor = { requiredLimits: { maxSampledTexturesPerShaderStage: 48 } };
  const crowd = (material, scene, card, sky) => (fill(12)(material, scene), castShadow(card, sky.sun, 1));
  expect(await distanceFromAir(crowd, { deviceDescriptor })).toBeLessThan(0.02);
  expect(warnings).toEqual([]);
});

test("one with no room left still draws, and one warning names it and the remedy", async () => {
  expect(await distanceFromAir(fill(12))).toBeCloseTo(1, 1);
  expect(warnings).toEqual([expect.stringMatching(/"crowded".*18 textures.*setMaximumLimits/)]);
});
