import { LEAN, PHYSICAL, Rig } from "../support/rig.js";

import { Constants } from "@babylonjs/core/Engines/constants.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { createSky } from "babylon-welkin";
import * as blocks from "babylon-welkin/nodes";
import { constant, nodeMaterial, nodeMatte, wire } from "../../playground/src/scenes/parts/nodeGraph.ts";
import { relativeError } from "../support/measures.js";
import { MURKY, THIN_LAYER } from "../support/murk.js";

const GRAY = new Color3(0.4, 0.4, 0.4);

const standard = (scene, properties) =>
  Object.assign(new StandardMaterial("standard", scene), { specularColor: Color3.Black() }, properties);
const through = (scene, ...kinds) =>
  nodeMaterial(scene, (position) =>
    kinds.reduce((color, Block) => wire(new Block("apply"), color, position).output, constant(GRAY)),
  );

async function colorOf(rig, card, material) {
  card.material = material;
  return (await rig.draw()).center;
}

test("PBR, Standard and node materials see the same air, cloud and fog", async () => {
  const rig = await Rig.create({ sky: MURKY });
  const card = rig.look(30).card(3000, rig.unlit(0.4));
  const expected = (await rig.settled()).center;
  expect((await rig.transferTo(card)).transmittance[1]).toBeLessThan(0.5);

  const { ApplyAerialPerspectiveBlock, ApplyLightShaftsBlock, ApplyCloudsBlock, ApplyFogBlock, ApplyAtmosphereBlock } =
    blocks;
  const whole = through(rig.scene, ApplyAtmosphereBlock);
  const unwired = nodeMaterial(rig.scene, () => wire(new ApplyAtmosphereBlock("apply"), constant(GRAY)).output);
  for (const material of [
    standard(rig.scene, { disableLighting: true, emissiveColor: GRAY.toGammaSpace() }),
    whole,
    unwired,
    through(rig.scene, ApplyAerialPerspectiveBlock, ApplyLightShaftsBlock, ApplyCloudsBlock, ApplyFogBlock),
    NodeMaterial.Parse(JSON.parse(JSON.stringify(whole.serialize())), rig.scene, "", ShaderLanguage.WGSL),
  ]) {
    expect(relativeError(await colorOf(rig, card, material), expected)).toBeLessThan(0.02);
  }
});

test("a lit node material matches the stock one, in sun and in cloud shadow", async () => {
  const rig = await Rig.create({ sky: { quality: LEAN } });
  const card = rig.look(0, 305).card(50);
  const [stock, nodes] = [standard(rig.scene, { diffuseColor: GRAY.toGammaSpace() }), nodeMatte(rig.scene, GRAY)];
  const shown = [];
  for (const weather of ["clear", "overcast"]) {
    rig.sky.weather.set(weather);
    shown.push(await colorOf(rig, card, stock));
    expect(relativeError(await colorOf(rig, card, nodes), shown.at(-1))).toBeLessThan(0.02);
  }
  expect(shown[1][1]).toBeLessThan(0.4 * shown[0][1]);
});

test("the blocks pass color through until the scene has a sky, and after", async () => {
  const rig = await Rig.create({ sky: null });
  rig.look(30).card(3000, through(rig.scene, blocks.ApplyAtmosphereBlock));
  expect(relativeError((await rig.draw()).center, 0.4)).toBeLessThan(0.002);
  const sky = await createSky(rig.scene, MURKY);
  expect(relativeError((await rig.draw()).center, 0.4)).toBeGreaterThan(0.15);
  sky.dispose();
  expect(relativeError((await rig.draw()).center, 0.4)).toBeLessThan(0.002);
});

test("the sky radiance block gives the sky that is drawn", async () => {
  const rig = await Rig.create({ sky: { weather: "clear", quality: LEAN } });
  const zenith = (await rig.look(89.9).draw()).center;
  rig.card(
    1,
    nodeMaterial(rig.scene, () => wire(new blocks.SkyRadianceBlock("sky"), constant(new Color3(0, 1, 0))).output),
  );
  expect(relativeError((await rig.draw()).center, zenith)).toBeLessThan(0.01);
});

test("clouds dim the sun alone when it is the third light, on cloned and frozen materials too", async () => {
  const prepare = ({ scene }) =>
    [0, 1].map(() => Object.assign(new PointLight("lamp", new Vector3(0, 3, 0), scene), { intensity: 2 }));
  const rig = await Rig.create({ prepare, sky: { ...PHYSICAL, atmosphere: false, quality: LEAN } });
  rig.sky.setSun({ elevation: 90, azimuth: 0 });
  const card = rig.look(-89.9).card(1, rig.matte().clone("clone"));
  card.material.freeze();
  const [lamps, sun] = [1 / Math.PI, 1 / Math.PI];
  expect(relativeError((await rig.draw()).center, lamps + sun)).toBeLessThan(0.03);
  rig.sky.weather.set({ ...THIN_LAYER, extinctionPerMeter: 1 / 400 });
  expect(relativeError((await rig.draw()).center, lamps + sun / Math.E)).toBeLessThan(0.03);
});

test("glass and additive surfaces are each fogged once by their own distance, and a mesh can opt out", async () => {
  const rig = await Rig.create({
    sky: { ...PHYSICAL, atmosphere: false, clouds: false, fog: { extinctionPerMeter: 0.01, falloffMeters: 1e6 } },
  });
  rig.scene.fogMode = 1;
  const far = rig.card(200, rig.unlit(0.5));
  const farAlone = (await rig.draw()).center[1];
  const near = rig.card(50, rig.unlit(0.8));
  const nearAlone = (await rig.draw()).center[1];
  near.material.alpha = 0.5;
  expect(relativeError((await rig.draw()).center[1], (farAlone + nearAlone) / 2)).toBeLessThan(0.01);
  near.material = Object.assign(rig.unlit(0.8), { alpha: 0.999, alphaMode: Constants.ALPHA_ADD });
  expect(relativeError((await rig.draw()).center[1], farAlone + 0.8 * Math.exp(-0.5))).toBeLessThan(0.01);
  // Babylon multiplies by the alpha after the fog, so a premultiplied surface is fogged as an ordinary one is.
  near.material = Object.assign(rig.unlit(0.8), { alpha: 0.5, alphaMode: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF });
  expect(relativeError((await rig.draw()).center[1], (farAlone + nearAlone) / 2)).toBeLessThan(0.01);

  near.dispose();
  far.applyFog = false;
  expect(relativeError((await rig.draw()).center[1], 0.5)).toBeLessThan(0.002);
});

test("near glass takes none of the air that turns a mountain at 20 km blue", async () => {
  const rig = await Rig.create({ sky: { weather: "clear", quality: LEAN } });
  rig.look(3).card(20_000, rig.unlit(0.02));
  const mountain = (await rig.draw()).center;
  expect(mountain[2]).toBeGreaterThan(0.1);
  const glass = rig.card(2, Object.assign(rig.unlit(0.1), { alpha: 0.5 }));
  const expected = mountain.map((value) => (value + 0.1) / 2);
  expect(relativeError((await rig.draw()).center, expected)).toBeLessThan(0.01);
  glass.material = Object.assign(rig.unlit(0.1), { alpha: 0.5, alphaMode: Constants.ALPHA_PREMULTIPLIED });
  expect(relativeError((await rig.draw()).center, expected)).toBeLessThan(0.01);
});

test("a material that was compiled in the dark has the sun's highlight by day", async () => {
  const rig = await Rig.create({ sky: { quality: LEAN, clouds: false, weather: "clear" } });
  rig.sky.setSun({ elevation: -30, azimuth: 0 });
  await rig.draw();
  rig.look(-45).card(1, Object.assign(rig.matte(), { metallic: 1, roughness: 0.3, environmentIntensity: 0 }));
  await rig.draw();
  rig.sky.setSun({ elevation: 45, azimuth: 180 });
  expect((await rig.draw()).center[1]).toBeGreaterThan(10);
});
