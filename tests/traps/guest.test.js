// Whatever the app does to its scene, the sky stays, and stays out of the way.
import { LEAN, Rig } from "../support/rig.js";
import "../support/shaders.js";
import "@babylonjs/core/Engines/WebGPU/Extensions/engine.multiRender.js";
import "@babylonjs/core/Engines/AbstractEngine/abstractEngine.views.js";
import { AssetContainer } from "@babylonjs/core/assetContainer.js";
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import "@babylonjs/core/Culling/Octrees/octreeSceneComponent.js";
import "@babylonjs/core/Layers/effectLayerSceneComponent.js";
import { HighlightLayer } from "@babylonjs/core/Layers/highlightLayer.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import "@babylonjs/core/Loading/Plugins/babylonFileLoader.js";
import { AppendSceneAsync } from "@babylonjs/core/Loading/sceneLoader.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Viewport } from "@babylonjs/core/Maths/math.viewport.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateSphere } from "@babylonjs/core/Meshes/Builders/sphereBuilder.js";
import { SceneSerializer } from "@babylonjs/core/Misc/sceneSerializer.js";
import "@babylonjs/core/Rendering/depthPeelingSceneComponent.js";
import "@babylonjs/core/Rendering/prePassRendererSceneComponent.js";
import { ScenePerformancePriority } from "@babylonjs/core/scene.js";
import { GLTF2Export } from "@babylonjs/serializers/glTF/2.0/glTFSerializer.js";
import "@babylonjs/core/ShadersWGSL/oitBackBlend.fragment.js";
import "@babylonjs/core/ShadersWGSL/oitFinal.fragment.js";
import { createSky } from "babylon-welkin";
import { grayDifference, mean } from "../support/measures.js";
import { drawWarm } from "../support/warm.js";

const SKY = { quality: LEAN, clouds: false, weather: "clear", timeScale: 0, fog: { extinctionPerMeter: 0.03 } };
const RAIN = { cover: 0, precipitation: 1 };

/** A box in fog, under the sky. */
async function yard({ sky = SKY, ...options } = {}) {
  const rig = await Rig.create({ width: 48, height: 27, hdr: false, sky: null, ...options });
  rig.box = Object.assign(CreateBox("box", { size: 6 }, rig.scene), { material: rig.matte() });
  rig.box.material.albedoColor.set(0.4, 0.05, 0.05);
  rig.box.position.set(3, 2, 20);
  if (sky) rig.sky = await createSky(rig.scene, sky);
  return rig;
}

let dry, rainy, empty;
beforeAll(async () => {
  const rig = await yard();
  dry = await rig.draw(8);
  rig.sky.weather.set(RAIN);
  rainy = await rig.draw(2);
  rig.box.dispose();
  empty = await rig.draw(2);
  expect(Math.min(grayDifference(dry, rainy), grayDifference(rainy, empty))).toBeGreaterThan(0.5);
});

const freeze = (scene, ...options) =>
  new Promise((resolve) => scene.freezeActiveMeshes(options[0], resolve, undefined, true, options[1]));
const SHORTCUTS = {
  "frozen active meshes": (scene) => freeze(scene),
  "frozen active meshes that keep their culling": (scene) => freeze(scene, true, true),
  "frozen materials": (scene) => scene.freezeMaterials(),
  "an aggressive performance priority": (scene) => (scene.performancePriority = ScenePerformancePriority.Aggressive),
  "an octree": (scene) => scene.createOrUpdateSelectionOctree(),
  "the app's own candidates": (scene) => {
    const data = scene.meshes.filter(({ name }) => name === "box");
    scene.getActiveMeshCandidates = () => ({ data, length: 1 });
  },
  "every mesh in a later rendering group": (scene) => (scene.getMeshByName("box").renderingGroupId = 1),
  "a layer mask of the app's own": (scene) =>
    (scene.activeCamera.layerMask = scene.getMeshByName("box").layerMask = 1 << 30),
};

test.each(Object.keys(SHORTCUTS))(
  "nothing changes with %s, before the sky or after, in rain that starts later",
  async (name) => {
    for (const isFirst of [true, false]) {
      const rig = await yard({ sky: isFirst ? null : SKY });
      await rig.draw();
      await SHORTCUTS[name](rig.scene);
      await rig.draw(2);
      rig.sky ??= await createSky(rig.scene, SKY);
      expect(grayDifference(await rig.draw(8), dry)).toBeLessThan(0.1);
      rig.sky.weather.set(RAIN);
      expect(grayDifference(await rig.draw(2), rainy)).toBeLessThan(0.1);
    }
  },
);

test.each([
  ["a held item's mask", 0x20000000, new Viewport(0, 0, 1, 1)],
  ["the usual mask", 0x0fffffff, new Viewport(0, 0, 1, 1)],
  ["a map's mask, in a corner", 0x20000000, new Viewport(0.5, 0.5, 0.5, 0.5)],
])("a second camera with %s adds its own meshes alone", async (_, layerMask, viewport) => {
  const rig = await yard();
  const second = Object.assign(new FreeCamera("second", new Vector3(0, 2, -500), rig.scene), {
    layerMask,
    viewport,
    maxZ: 9,
  });
  rig.scene.activeCameras = [rig.camera, second];
  expect(grayDifference(await rig.draw(8), dry)).toBeLessThan(0.1);
  const item = Object.assign(rig.card(2, rig.unlit(1)), { parent: second, layerMask: layerMask & -layerMask });
  expect((await rig.draw()).mean(0.6, 0.1, 0.9, 0.4)[0]).toBeGreaterThan(0.9);
  item.dispose();
});

test.each([
  ["all meshes", (scene) => [...scene.meshes].forEach((mesh) => mesh.dispose(false, true))],
  [
    "all that the scene lists but its camera and lights",
    (scene) =>
      [
        scene.materials,
        scene.textures,
        scene.geometries,
        scene.meshes,
        scene.transformNodes,
        [scene.environmentTexture],
      ]
        .flatMap((list) => [...list])
        .forEach((each) => each.dispose()),
  ],
  [
    "a container that takes it all",
    (scene) => {
      const container = new AssetContainer(scene);
      container.moveAllFromScene({ ...new AssetContainer(scene), cameras: scene.cameras, lights: scene.lights });
    },
  ],
])("the sky and its rain go on when a level is cleared by %s", async (_, clear) => {
  const rig = await yard({ sky: { ...SKY, weather: RAIN } });
  await rig.draw(2);
  clear(rig.scene);
  expect(grayDifference(await rig.draw(32), empty)).toBeLessThan(0.1);
});

test.each(["forceWireframe", "forcePointsCloud"])("%s leaves the sky and its rain whole", async (flag) => {
  const rig = await yard({ sky: { ...SKY, weather: RAIN } });
  rig.box.dispose();
  rig.scene[flag] = true;
  expect(grayDifference(await rig.draw(8), empty)).toBeLessThan(0.1);
});

test("a glTF export holds the user's meshes alone", async () => {
  const rig = await yard({ sky: { ...SKY, weather: RAIN } });
  await rig.draw();
  const { files } = await GLTF2Export.GLTFAsync(rig.scene, "yard");
  const { meshes, materials } = JSON.parse(files["yard.gltf"]);
  expect([meshes.length, materials.length]).toEqual([1, 1]);
});

test("a serialized scene loads as the same scene, with one sun and its shadows, under the same sky", async () => {
  const rig = await yard();
  rig.sky.setSun({ elevation: 15, azimuth: 200 });
  new ShadowGenerator(64, rig.sky.sun).addShadowCaster(rig.box);
  const picture = await rig.settled();
  const saved = SceneSerializer.Serialize(rig.scene);
  expect(saved.environmentTexture ?? null).toBeNull();

  const next = await Rig.create({ width: 48, height: 27, hdr: false, sky: null });
  next.camera.dispose();
  await AppendSceneAsync(`data:${JSON.stringify(saved)}`, next.scene);
  next.sky = await createSky(next.scene, SKY);
  expect(next.scene.lights).toEqual([next.sky.sun]);
  expect(next.sky.sun.getShadowGenerator()).not.toBeNull();
  expect(grayDifference(await next.settled(), picture)).toBeLessThan(0.1);
});

test("rain falls with order-independent transparency, and meshes hide it", async () => {
  const rig = await yard({ width: 96, height: 96, sky: { ...SKY, fog: false, weather: RAIN } });
  const card = Object.assign(rig.card(10), { applyFog: false });
  rig.sky.precipitation.shelters = () => false;
  const plain = mean((await rig.draw(2)).grays());
  expect(plain).toBeGreaterThan(2);
  rig.scene.useOrderIndependentTransparency = true;
  rig.scene.depthPeelingRenderer.passCount = 1;
  // Its target is not rounded to 8 bits after each faint drop, as the canvas is.
  expect(mean((await drawWarm(rig)).grays()) / plain).toBeCloseTo(1, 0.5);
  card.moveTo(0.3);
  expect(mean((await rig.draw()).grays())).toBe(0);
});

test("rain leaves a highlight an outline", async () => {
  const rig = await yard();
  rig.box.position.set(0, 2, 12);
  const highlight = Object.assign(new HighlightLayer("highlight", rig.scene), { innerGlow: false });
  highlight.addMesh(rig.box, new Color3(0, 1, 0));
  const greenest = (picture) =>
    Math.max(
      ...Array.from({ length: 36 }, (_, i) => picture.at(21 + (i % 6), 10 + i / 6)).map(([red, green]) => green - red),
    );
  const before = await drawWarm(rig);
  expect(Math.max(...Array.from({ length: 48 }, (_, x) => before.at(x, 13)[1] - before.at(x, 13)[0]))).toBeGreaterThan(
    0.2,
  );
  expect(greenest(before)).toBeLessThan(0.02);
  rig.sky.weather.set(RAIN);
  expect(greenest(await rig.draw(2))).toBeLessThan(0.02);
});

test.each(["disabled", "disposed"])("with the sun %s, a standard material keeps the sky's light", async (state) => {
  const rig = await yard({ sky: { ...SKY, fog: false } });
  rig.sky.setSun({ elevation: 20, azimuth: 0 });
  const material = Object.assign(new StandardMaterial("standard", rig.scene), { specularColor: Color3.Black() });
  const ball = Object.assign(CreateSphere("ball", { segments: 4 }, rig.scene), { material });
  ball.position.set(0, 2, 0.9);
  // The sun is behind it, so all that shows is the sky's light.
  const shaded = (await rig.draw(2)).mean(0.4, 0.4, 0.6, 0.8);
  if (state === "disabled") rig.sky.sun.setEnabled(false);
  else rig.sky.sun.dispose();
  expect(shaded[2]).toBeGreaterThan(0.2);
  (await rig.draw(2)).mean(0.4, 0.4, 0.6, 0.8).forEach((value, i) => expect(value).toBeCloseTo(shaded[i], 2));
});

describe("several renders in one of the engine's frames", () => {
  const STORM = { ...SKY, fog: false, precipitation: false, timeScale: 1, weather: { lightningPerMinute: 120 } };

  test("take one step, and keep the limit on flashes", async () => {
    const rig = await yard({ width: 4, height: 4, sky: { ...STORM, clouds: { panorama: false, shadows: false } } });
    rig.sky.setSun({ elevation: -30, azimuth: 0 });
    rig.box.position.set(0, 2, 4);
    rig.engine.getDeltaTime = () => 100;
    await rig.draw();
    const start = rig.sky.weather.save().seconds;
    const brightness = [];
    for (let frame = 0; frame < 20; frame++) {
      rig.sky.clouds.flash({ x: 0, y: 1600, z: -300 });
      rig.engine.beginFrame();
      for (let i = 0; i < 3; i++) rig.scene.render();
      rig.engine.endFrame();
      brightness.push(mean((await rig.headless.read()).grays()));
    }
    expect(rig.sky.weather.save().seconds - start).toBeCloseTo(2, 6);
    const flashes = brightness.filter((value, i) => value > (brightness[i - 1] ?? 0) + 20).length;
    expect(flashes).toBeGreaterThanOrEqual(3);
    expect(flashes).toBeLessThanOrEqual(4);
  });

  test("for registered views of two sizes and two cameras, keep each view's history", async () => {
    const resets = [];
    const watcher = {
      name: "watcher",
      attach: () => ({ viewTasks: () => [{ history: "screen", prepare: (_, work) => resets.push(work.isReset) }] }),
    };
    const rig = await yard({ sky: { ...STORM, plugins: [watcher] } });
    const other = new FreeCamera("other", new Vector3(0, 50, 0), rig.scene);
    const canvas = (width, height) => ({
      width,
      height,
      clientWidth: width,
      clientHeight: height,
      getContext: () => ({ drawImage: () => {} }),
    });
    const { engine, scene } = rig;
    for (const [size, camera] of [
      [20, rig.camera],
      [30, rig.camera],
      [20, other],
    ])
      engine.registerView(canvas(size, size), camera);
    engine._activeRenderLoops.push(() => scene.render());
    for (let frame = 0; frame < 4; frame++) {
      engine.beginFrame();
      engine._renderViews();
      engine.endFrame();
    }
    expect(resets.slice(3)).toEqual(Array(9).fill(false));
    expect(rig.sky.weather.save().seconds).toBeCloseTo(4 / 60, 6);
  });
});

test("a time step that is no number is skipped", async () => {
  const rig = await yard({ sky: { ...SKY, timeScale: 1 } });
  for (const milliseconds of [NaN, -5, undefined]) {
    rig.engine.getDeltaTime = () => milliseconds;
    expect(grayDifference(await rig.draw(8), dry)).toBeLessThan(0.1);
  }
  expect(rig.sky.weather.save().seconds).toBe(0);
});

test.each([
  ["on request", ({ sky, camera }) => sky.setView(camera, { hasBackdrop: false })],
  // As much of a WebXRCamera as tells of its session.
  [
    "in AR",
    ({ camera }) =>
      Object.assign(camera, { getClassName: () => "WebXRCamera", _xrSessionManager: { sessionMode: "immersive-ar" } }),
  ],
])("with no backdrop %s, meshes keep their light and fog, and the rest stays transparent", async (_, request) => {
  const rig = await yard();
  rig.scene.clearColor.set(0, 0, 0, 0);
  expect(grayDifference(await rig.draw(8), dry)).toBeLessThan(0.1);
  request(rig);
  const picture = await rig.draw();
  expect(picture.at(29, 13)).toEqual(dry.at(29, 13));
  const pixels = await rig.engine.readPixels(0, 0, 48, 27);
  expect([pixels[4 * (48 * 13 + 29) + 3], ...pixels.subarray(0, 4)]).toEqual([255, 0, 0, 0, 0]);
});
