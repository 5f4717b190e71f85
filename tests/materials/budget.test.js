import { Rig } from "../support/rig.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { paint } from "../../playground/src/scenes/parts/materials.ts";
import { relativeError } from "../support/measures.js";
import { MURKY } from "../support/murk.js";

let warnings;

/** Returns how far a material on a distant card is from the air's own light, which is all that a black one shows. */
async function distanceFromAir(change) {
  const rig = await Rig.create({ sky: MURKY });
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
  change(card.material, rig.scene);
  await rig.draw();
  card.material.markDirty(true);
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
};

test("a PBR material with eight lights and nine textures takes the sky", async () => {
  const error = await distanceFromAir((material, scene) => {
    material.maxSimultaneousLights = 8;
    for (let i = 0; i < 7; i++) new PointLight("lamp", Vector3.Zero(), scene);
    fill(9)(material, scene);
  });
  expect(error).toBeLessThan(0.02);
  expect(warnings).toEqual([]);
});

test("one with too many textures still draws, and one warning names it and the remedy", async () => {
  const error = await distanceFromAir((material, scene) => {
    fill(10)(material, scene);
  });
  expect(error).toBeCloseTo(1, 1);
  expect(warnings).toEqual([expect.stringMatching(/"crowded".*17 textures.*setMaximumLimits/)]);
});
