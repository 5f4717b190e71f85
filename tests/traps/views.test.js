// Every view of the scene sees the same air, and one that is idle costs nothing.
import { LEAN, Rig } from "../support/rig.js";
import "../support/shaders.js";
import "@babylonjs/core/Cameras/universalCamera.js";
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { ImportMeshAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { MirrorTexture } from "@babylonjs/core/Materials/Textures/mirrorTexture.js";
import { RefractionTexture } from "@babylonjs/core/Materials/Textures/refractionTexture.js";
import { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import { Plane } from "@babylonjs/core/Maths/math.plane.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateSphere } from "@babylonjs/core/Meshes/Builders/sphereBuilder.js";
import { FromHalfFloat } from "@babylonjs/core/Misc/textureTools.js";
import { ReflectionProbe } from "@babylonjs/core/Probes/reflectionProbe.js";
import "@babylonjs/loaders/glTF/2.0/index.js";
import { meterMemory } from "../../tools/bench/meters.js";
import { Picture } from "../../tools/headless/picture.ts";
import { grayDifference, mean, relativeError } from "../support/measures.js";
import { triangleGltf } from "../support/triangleGltf.js";
import { drawWarm } from "../support/warm.js";

const SIDE = 64;
const HALF = Constants.TEXTURETYPE_HALF_FLOAT;
const CLOUDY = { quality: LEAN, precipitation: false, weather: { cover: 0.5 }, sunIntensity: 3 };

/** A target holds its bottom row first, and a mirror shows the world upside down. */
async function pictureOf(target, isUpsideDown = false) {
  const halves = new Uint16Array((await target.readPixels(0, 0, null, true, true)).buffer);
  const picture = new Picture(SIDE, SIDE);
  picture.rgb.forEach((_, i) => {
    const [x, y] = [Math.floor(i / 3) % SIDE, Math.floor(i / 3 / SIDE)];
    picture.rgb[i] = FromHalfFloat(halves[4 * (SIDE * (isUpsideDown ? y : SIDE - 1 - y) + x) + (i % 3)]);
  });
  return picture;
}

const TARGETS = {
  "a list of the app's own": (scene) =>
    Object.assign(new RenderTargetTexture("target", SIDE, scene, { type: HALF }), { renderList: [...scene.meshes] }),
  "a predicate": (scene) =>
    Object.assign(new RenderTargetTexture("target", SIDE, scene, { type: HALF }), { renderListPredicate: () => true }),
  "no list": (scene) =>
    Object.assign(new RenderTargetTexture("target", SIDE, scene, { type: HALF }), { renderList: null }),
  "a twin of the camera": (scene) =>
    Object.assign(new RenderTargetTexture("target", SIDE, scene, { type: HALF }), {
      renderList: [...scene.meshes],
      activeCamera: scene.activeCamera.clone("twin"),
    }),
};

describe("a target that is drawn from the camera shows its clouds, fog volumes and lamps", () => {
  async function scenery(options) {
    const rig = await Rig.create({ width: SIDE, height: SIDE, sky: CLOUDY, ...options });
    const { scene, sky } = rig.look(20);
    Object.assign(CreateSphere("ball", { diameter: 4 }, scene), {
      material: rig.matte(),
      position: new Vector3(4, 4, 22),
    });
    sky.fog.addVolume({ node: rig.node([0, 2, 20], [30, 8, 10]), extinctionPerMeter: 0.1 });
    const lamp = Object.assign(new PointLight("lamp", new Vector3(-3, 3, 18), scene), { intensity: 30 });
    lamp.diffuse.set(1, 0, 0);
    sky.fog.addLight(lamp);
    return rig;
  }

  test.each(Object.keys(TARGETS))("with %s", async (name) => {
    const rig = await scenery();
    const target = TARGETS[name](rig.scene);
    rig.scene.customRenderTargets.push(target);
    await rig.settled();
    // With no list, it draws what the camera drew a frame before.
    const screen = await rig.draw();
    expect(screen.at(21, 54)[0]).toBeGreaterThan(1.5 * screen.at(21, 54)[2]);
    expect(grayDifference(await pictureOf(target), screen)).toBeLessThan(0.1);
  });

  test("as the view through a glTF file's glass, tone-mapped once", async () => {
    const rig = await scenery({ hdr: false });
    rig.scene.imageProcessingConfiguration.toneMappingEnabled = true;
    const direct = await rig.settled();
    const file = JSON.parse(triangleGltf().text);
    const extensions = {
      KHR_materials_transmission: { transmissionFactor: 1 },
      KHR_materials_specular: { specularFactor: 0 },
    };
    file.extensionsUsed = Object.keys(extensions);
    file.materials = [
      { doubleSided: true, pbrMetallicRoughness: { metallicFactor: 0, roughnessFactor: 0 }, extensions },
    ];
    const [pane] = (await ImportMeshAsync(`data:${JSON.stringify(file)}`, rig.scene)).meshes;
    Object.assign(pane, { parent: rig.camera, position: new Vector3(0, 0, 0.2) });
    rig.scene._transmissionHelper.updateOptions({ renderSize: 2 * SIDE, samples: 1 });
    await drawWarm(rig);
    expect(grayDifference(await rig.settled(), direct)).toBeLessThan(2);
    rig.scene._transmissionHelper.getOpaqueTarget().level = 0;
    rig.scene.materials.forEach((material) => material.markDirty(true));
    expect(grayDifference(await rig.draw(), direct)).toBeGreaterThan(20);
  });

  test("as a refraction", async () => {
    const rig = await scenery();
    const target = new RefractionTexture("refraction", SIDE, rig.scene);
    Object.assign(target, { refractionPlane: new Plane(0, 0, -1, 0), renderList: [...rig.scene.meshes] });
    rig.scene.customRenderTargets.push(target);
    const screen = await rig.settled();
    const bytes = await target.readPixels();
    const grays = Array.from({ length: SIDE ** 2 }, (_, i) => bytes[4 * i + 1] / 255);
    const greens = screen.rgb.filter((_, i) => i % 3 === 1).map((value) => Math.min(value, 1));
    expect(relativeError(mean(grays), mean(greens))).toBeLessThan(0.01);
  });
});

test.each(["the environment", "a probe"])("a chrome ball in a thick fog volume is gray, by %s", async (source) => {
  const rig = await Rig.create({ fov: 20, sky: { ...CLOUDY, weather: "clear" } });
  const { scene, sky } = rig;
  const material = Object.assign(new PBRMaterial("chrome", scene), { metallic: 1, roughness: 0, specularIntensity: 0 });
  const ball = Object.assign(CreateSphere("ball", { diameter: 0.1 }, scene), {
    material,
    position: new Vector3(0, 2, 0.3),
  });
  if (source === "a probe") {
    const probe = new ReflectionProbe("probe", 16, scene, true, true, true);
    probe.attachToMesh(ball);
    material.reflectionTexture = probe.cubeTexture;
  }
  const blueness = async () => {
    await rig.settled();
    const [red, , blue] = (await rig.draw(2)).mean(0.4, 0.15, 0.6, 0.3);
    expect(blue).toBeGreaterThan(0.02);
    return blue / red;
  };
  expect(await blueness()).toBeGreaterThan(2.5);
  sky.fog.addVolume({ node: rig.node([0, 2, 0], 60), extinctionPerMeter: 0.2, multipleScattering: 1 });
  expect(await blueness()).toBeLessThan(1.3);
});

test("a mirror shows smooth clouds, and those of a camera on request", async () => {
  const rig = await Rig.create({ width: SIDE, height: SIDE, fov: 20, sky: CLOUDY });
  const { scene, sky, camera } = rig;
  const direct = await rig.look(20).settled();
  const mirror = Object.assign(new MirrorTexture("mirror", SIDE, scene, false, HALF), {
    mirrorPlane: new Plane(0, -1, 0, 2),
  });
  scene.customRenderTargets.push(mirror);
  rig.look(-20).camera.getViewMatrix(true);
  await rig.settled();
  const soft = await pictureOf(mirror, true);

  // Between a bilinear map's texels the slope is constant, and it bends only at their edges.
  const bends = [...soft.grays()].map((gray, i, all) => Math.abs(all[i - 1] - 2 * gray + all[i + 1]));
  const sorted = bends.filter((_, i) => (i + 1) % SIDE > 1).sort((a, b) => b - a);
  expect(sorted[sorted.length >> 1]).toBeGreaterThan(0.5 * mean(sorted));

  sky.setView(mirror, { isSharp: true });
  await rig.draw(40);
  const [sharpError, softError] = [await pictureOf(mirror, true), soft].map((each) => grayDifference(each, direct));
  expect(sharpError).toBeLessThan(2);
  expect(sharpError).toBeLessThan(softError / 3);
  expect(scene.activeCamera).toBe(camera);
});

test("views that go unused are freed, and come back", async () => {
  let memory;
  const rig = await Rig.create({
    width: 160,
    height: 90,
    prepare: ({ engine }) => (memory = meterMemory(engine._device)),
    sky: CLOUDY,
  });
  const { scene, camera } = rig;
  const first = await rig.settled();
  const { bytes } = memory.read();
  const others = Array.from({ length: 5 }, () => camera.clone("other"));
  await rig.draw(5, (frame) => (scene.activeCamera = others[frame]));
  const target = Object.assign(new RenderTargetTexture("once", 4, scene), {
    activeCamera: new FreeCamera("far", new Vector3(0, 900, 0), scene),
  });
  target.render();
  target.dispose();
  expect(memory.read().bytes).toBeGreaterThan(bytes + 1e6);
  scene.activeCamera = camera;
  await rig.draw(61);
  expect(memory.read().bytes).toBeLessThan(bytes + 1e5);
  memory.stop();
  scene.activeCamera = others[0];
  expect(grayDifference(await rig.settled(), first)).toBeLessThan(0.5);
});
