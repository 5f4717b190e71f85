// Through the public API: wraps last no longer than what needs them, and a Babylon that has changed is reported.
import { Rig } from "../../tools/headless/rig.js";
import "../support/shaders.js";
import { ShaderStore } from "@babylonjs/core/Engines/shaderStore.js";
import { CascadedShadowGenerator } from "@babylonjs/core/Lights/Shadows/cascadedShadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Scene } from "@babylonjs/core/scene.js";
import { createSky } from "babylon-welkin";
import { addAtmosphere } from "babylon-welkin/nodes";
import { SPECIMENS } from "../../playground/src/scenes/parts/specimens.ts";
import { built, litMaterial } from "../support/litNodes.js";
import { expectOneMiss, warningsOf } from "../support/warnings.js";

const PLAIN = { atmosphere: false, clouds: false, fog: false, precipitation: false, weather: "clear", timeScale: 0 };

afterEach(Rig.closeAll);

const isWrapped = (owner, method) => Object.hasOwn(owner, method);

async function withBlocks(scene) {
  const material = await built(litMaterial(scene, "LightBlock"));
  const block = addAtmosphere(material);
  return { material: await built(material), block };
}

test("every wrap comes and goes with the sky", async () => {
  const rig = await Rig.create({ sky: null });
  const { scene, engine } = rig;
  const add = (name) => SPECIMENS[name](rig.node([0, 2, 5], 1), scene);
  add("particle");
  const methods = [
    [engine, "createEffect"],
    [scene, "addObjectRenderer"],
    [(await withBlocks(scene)).material, "isReadyForSubMesh"],
    [add("TerrainMaterial").material, "isReadyForSubMesh"],
    [add("ShaderMaterial").material, "isReady"],
    [scene.particleSystems[0], "_getWrapper"],
    [add("sprite").manager.spriteRenderer, "_getDrawCache"],
  ];
  const expectAll = (state) => expect(methods.map((each) => isWrapped(...each))).toEqual(methods.map(() => state));
  for (let skies = 0; skies < 2; skies++) {
    expectAll(false);
    const sky = await createSky(scene, PLAIN);
    expectAll(true);
    sky.dispose();
  }
  expectAll(false);
});

test("under a sky, a wrap ends with its owner, and the engine's with the last of them", async () => {
  const rig = await Rig.create({ sky: PLAIN });
  const { scene, engine } = rig;
  const otherScene = new Scene(engine);
  await createSky(otherScene, PLAIN);
  const terrain = SPECIMENS.TerrainMaterial(rig.node([0, 2, 5], 1), scene).material;
  for (const material of [terrain, (await withBlocks(otherScene)).material]) {
    expect([isWrapped(material, "isReadyForSubMesh"), isWrapped(engine, "createEffect")]).toEqual([true, true]);
    material.dispose();
    expect(isWrapped(material, "isReadyForSubMesh")).toBe(false);
  }
  expect(isWrapped(engine, "createEffect")).toBe(false);
});

test("a lighting block takes the sun's cascaded shadows", async () => {
  const rig = await Rig.create({ sky: PLAIN });
  rig.camera.maxZ = 20;
  rig.sky.setSun({ elevation: 89, azimuth: 0 });
  Object.assign(rig.look(-89.9).card(1, (await withBlocks(rig.scene)).material), { receiveShadows: true });
  const lit = (await rig.draw()).center[1];
  new CascadedShadowGenerator(64, rig.sky.sun).addShadowCaster(rig.card(-1));
  expect((await rig.draw(2)).center[1]).toBeLessThan(0.01 * lit);
});

test("a stock material with no lights misses nothing, and one whose shader has changed warns once", async () => {
  const rig = await Rig.create({ sky: PLAIN });
  const card = rig.card(1, Object.assign(new StandardMaterial("unlit", rig.scene), { maxSimultaneousLights: 0 }));
  expect(await warningsOf(() => rig.draw())).toEqual([]);

  const store = ShaderStore.ShadersStoreWGSL;
  const source = store.defaultPixelShader;
  store.defaultPixelShader = source.replace("aggShadow=aggShadow/numLights;", "aggShadow/=numLights;");
  let lights = 1;
  await expectOneMiss("aggShadow\\/numLights;/", async () => {
    card.material = Object.assign(new StandardMaterial("lit", rig.scene), { maxSimultaneousLights: lights++ });
    await rig.draw();
  }).finally(() => (store.defaultPixelShader = source));
});
