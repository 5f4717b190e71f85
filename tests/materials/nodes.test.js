import { LEAN, PHYSICAL, Rig } from "../support/rig.js";
import { NullEngine } from "@babylonjs/core/Engines/nullEngine.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import * as stock from "@babylonjs/core/Materials/Node/index.js";
import * as math from "@babylonjs/core/Maths/math.js";
import { Scene } from "@babylonjs/core/scene.js";
import * as welkin from "babylon-welkin/nodes";
import { example } from "../../playground/src/scenes/parts/examples.ts";
import { constant, nodeMaterial, wire } from "../../playground/src/scenes/parts/nodeGraph.ts";
import { built, litMaterial } from "../support/litNodes.js";
import { relativeError } from "../support/measures.js";
import { MURKY, THIN_LAYER } from "../support/murk.js";

const { addAtmosphere, ApplyAtmosphereBlock, loadNodeMaterial } = welkin;
const GRAY = new math.Color3(0.4, 0.4, 0.4);

test.each(["LightBlock", "PBRMetallicRoughnessBlock"])(
  "clouds dim the sun in a %s, and no other light",
  async (kind) => {
    const prepare = ({ scene }) => new PointLight("lamp", new math.Vector3(0, 3, 0), scene);
    const rig = await Rig.create({ prepare, sky: { ...PHYSICAL, atmosphere: false, quality: LEAN } });
    rig.sky.setSun({ elevation: 90, azimuth: 0 });
    const material = await built(litMaterial(rig.scene, kind));
    addAtmosphere(material);
    rig.look(-89.9).card(1, material);
    const green = async () => (await rig.draw()).center[1];

    const both = await green();
    rig.sky.weather.set({ ...THIN_LAYER, extinctionPerMeter: 1 / 400 });
    const shaded = await green();
    rig.sky.sunIntensity = 1e-6;
    const lamp = await green();
    expect(lamp).toBeGreaterThan(0.05);
    expect(relativeError((shaded - lamp) / (both - lamp), 1 / Math.E)).toBeLessThan(0.03);
  },
);

test("a block's properties change its pixels, and survive saving and generated code", async () => {
  const rig = await Rig.create({ sky: MURKY });
  const card = rig.look(30).card(3000, rig.unlit(0.4));
  const halfway = (await rig.draw()).center.map((value) => (value + 0.4) / 2);
  const half = nodeMaterial(
    rig.scene,
    (position) =>
      wire(Object.assign(new ApplyAtmosphereBlock("air"), { strength: 0.5 }), constant(GRAY), position).output,
  );
  const generated = new Function("BABYLON", `${half.generateCode()}\nreturn nodeMaterial;`)({
    ...stock,
    ...math,
    ...welkin,
  });
  const saved = await loadNodeMaterial(
    `data:application/json,${encodeURIComponent(JSON.stringify(half.serialize()))}`,
    rig.scene,
  );
  for (card.material of [half, generated, saved])
    expect(relativeError((await rig.draw()).center, halfway)).toBeLessThan(0.01);
});

test("every block comes back from its saved form", async () => {
  const scene = new Scene(new NullEngine());
  const material = await example(scene, "toon");
  const blocks = Object.keys(welkin).filter((name) => name.endsWith("Block"));
  material.attachedBlocks.push(...blocks.map((name) => Object.assign(new welkin[name](name), { strength: 0.25 })));
  const loaded = await loadNodeMaterial(material.serialize(), scene);
  expect(blocks).toHaveLength(10);
  for (const name of blocks) {
    expect(loaded.getBlockByName(name)).toBeInstanceOf(welkin[name]);
    expect(loaded.getBlockByName(name).strength).toBe(0.25);
  }
  await expect(loadNodeMaterial({ blocks: [{ customType: "BABYLON.Mystery" }] }, scene)).rejects.toThrow(
    /Mystery, which is not registered/,
  );
  await expect(loadNodeMaterial({ quality: {} }, scene)).rejects.toThrow(/not a saved node material/);
});

test("the example terrain takes snow, and the example water mirrors the sky", async () => {
  const rig = await Rig.create({ sky: { weather: "clear", quality: LEAN } });
  const zenith = (await rig.look(89.9).draw()).center;
  const card = rig.look(-89.9).card(1, await example(rig.scene, "terrain"));
  const [red, green, blue] = (await rig.draw()).mean();
  expect(green).toBeGreaterThan(Math.max(red, blue));
  rig.sky.weather.setGround({ snowCover: 1 });
  expect((await rig.draw()).mean()[2]).toBeGreaterThan(8 * blue);

  card.material = await example(rig.scene, "water");
  card.material.getInputBlockByPredicate(({ name }) => name === "depths").value.setAll(0);
  rig.sky.weather.adjust({ wind: [0, 0] });
  // Water reflects 2% straight back.
  expect(
    relativeError(
      (await rig.draw()).center,
      zenith.map((value) => 0.02 * value),
    ),
  ).toBeLessThan(0.15);
});
