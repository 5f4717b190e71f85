import { LEAN, Rig } from "../support/rig.js";
import "../support/shaders.js";
import "@babylonjs/core/Helpers/sceneHelpers.js";
import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { HemisphericLight } from "@babylonjs/core/Lights/hemisphericLight.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { RawCubeTexture } from "@babylonjs/core/Materials/Textures/rawCubeTexture.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { Scene } from "@babylonjs/core/scene.js";
import { SkyMaterial } from "@babylonjs/materials/sky/skyMaterial.js";
import { createSky } from "babylon-welkin";
import { warningsOf } from "../support/warnings.js";

const SKY = { quality: LEAN, clouds: false, precipitation: false, weather: "clear" };

const cube = (scene) =>
  Object.assign(new RawCubeTexture(scene, Array(6).fill(new Uint8Array(4)), 1), { name: "studio" });
const boxOf = (name, material, more) =>
  Object.assign(CreateBox(name, { size: 1000 }, material.getScene()), { material, ...more });
function helper(scene) {
  const made = scene.createDefaultEnvironment({
    createGround: false,
    skyboxTexture: cube(scene),
    environmentTexture: cube(scene),
  });
  // That is a rival of its own.
  scene.environmentTexture = null;
  return made;
}

/** Each adds a rival and returns what `diagnose` must point at. Then come words of the problem, and the remedy. */
const RIVALS = {
  "a skybox as the manual makes one": [
    (scene) => {
      const reflectionTexture = Object.assign(cube(scene), { coordinatesMode: 5 });
      return boxOf("skyBox", Object.assign(new StandardMaterial("sky", scene), { reflectionTexture }));
    },
    'skybox "skyBox" hides the sky',
  ],
  "a default skybox": [(scene) => scene.createDefaultSkybox(cube(scene), false, 100, 0, false), '"hdrSkyBox" hides'],
  "a painted dome": [
    (scene) => boxOf("dome", new StandardMaterial("paint", scene), { infiniteDistance: true }),
    '"dome" hides',
  ],
  "Babylon's SkyMaterial": [(scene) => boxOf("old sky", new SkyMaterial("sky", scene)), '"old sky" hides'],
  "an environment helper": [(scene) => helper(scene).skybox, "environment helper's skybox"],
  "a second sun": [
    (scene) => Object.assign(new DirectionalLight("Sun", Vector3.Down(), scene), { intensity: 68_300 }),
    '"Sun", of intensity 68300, is a second sun',
  ],
  "a hemispheric light": [(scene) => new HemisphericLight("fill", Vector3.Up(), scene), 'hemispheric light "fill"'],
  "Babylon's fog": [
    (scene) => Object.assign(scene, { fogMode: Scene.FOGMODE_EXP }),
    "scene.fogMode is set",
    (scene) => (scene.fogMode = Scene.FOGMODE_NONE),
  ],
  // The addon registers itself so.
  "the atmosphere addon": [
    (scene) => scene.getOrAddExternalDataWithFactory("atmosphere", () => ({ name: "air", isEnabled: () => true })),
    'atmosphere addon "air"',
    (_, scene) => scene.removeExternalData("atmosphere"),
  ],
  "a GLSL material": [
    (scene) =>
      boxOf("card", new ShaderMaterial("toon", scene, { vertexSource: "", fragmentSource: "" }), { isVisible: false })
        .material,
    '"toon" takes no air, clouds or fog, as it is in GLSL',
    (material) => (material.fogEnabled = false),
  ],
};

test.each(Object.keys(RIVALS))("createSky names %s once, and diagnose does until it is gone", async (name) => {
  const [add, words, mend = (object) => object.dispose()] = RIVALS[name];
  const { scene } = await Rig.create({ width: 4, height: 4, sky: null });
  const object = add(scene);
  let sky;
  const warnings = await warningsOf(async () => (sky = await createSky(scene, SKY)));
  const [found, ...rest] = sky.diagnose();
  expect([found.problem, found.object === object, rest.length]).toEqual([expect.stringContaining(words), true, 0]);
  expect(warnings).toEqual([`Welkin: ${found.problem} ${found.remedy}`]);
  mend(object, scene);
  expect(sky.diagnose()).toHaveLength(0);
});

test("what comes later is named once too, and lamps, dark lights and the adopted sun are not", async () => {
  const rig = await Rig.create({ width: 4, height: 4, sky: null });
  const { scene } = rig;
  const sun = new DirectionalLight("sun", Vector3.Down(), scene);
  new PointLight("lamp", Vector3.Zero(), scene);
  new HemisphericLight("off", Vector3.Up(), scene).setEnabled(false);
  rig.card(1, rig.matte());
  const warnings = await warningsOf(async () => {
    rig.sky = await createSky(scene, { ...SKY, sun });
    expect(rig.sky.diagnose()).toHaveLength(0);
    new DirectionalLight("level", Vector3.Down(), scene);
    await rig.draw(31);
    scene.environmentTexture = cube(scene);
    await rig.draw(31);
  });
  expect(warnings).toEqual([expect.stringContaining('"level"'), expect.stringContaining('texture "studio"')]);
});

test.each([
  ["a fog volume", (sky, scene) => sky.fog.addVolume({ node: new TransformNode("mist", scene) })],
  ["a lamp in the fog", (sky, scene) => sky.fog.addLight(new PointLight("lamp", Vector3.Zero(), scene))],
])("%s is named once at a quality that cannot draw it", async (_, add) => {
  const rig = await Rig.create({ width: 4, height: 4, sky: { ...SKY, quality: { ...LEAN, fog: { slices: 0 } } } });
  const { sky, scene } = rig;
  await rig.draw(31);
  expect(sky.diagnose()).toHaveLength(0);
  const warnings = await warningsOf(async () => {
    add(sky, scene);
    await rig.draw(62);
  });
  expect(warnings).toEqual([expect.stringMatching(/do not show at this quality.*"medium"/)]);
  expect(sky.diagnose()[0].object).toBe(sky.fog);
  sky.setQuality("medium");
  expect(sky.diagnose()).toHaveLength(0);
});

test("a sun that comes after a material's last light is named", async () => {
  const rig = await Rig.create({ width: 4, height: 4, sky: null });
  const card = rig.card(1, rig.matte());
  for (let i = 0; i < 4; i++) new PointLight("lamp", Vector3.Zero(), rig.scene);
  const sky = await createSky(rig.scene, SKY);
  expect(sky.diagnose().map(({ problem }) => problem)).toEqual([expect.stringContaining('does not light "card"')]);
  card.material.maxSimultaneousLights = 5;
  expect(sky.diagnose()).toHaveLength(0);
});
