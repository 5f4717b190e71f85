// The sky under Babylon's other ways to run a frame.
import { DEGREE, LEAN, Rig } from "../support/rig.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import "@babylonjs/core/Engines/WebGPU/Extensions/engine.multiRender.js";
import { FrameGraph } from "@babylonjs/core/FrameGraph/frameGraph.js";
import {
  backbufferColorTextureHandle,
  backbufferDepthStencilTextureHandle,
} from "@babylonjs/core/FrameGraph/frameGraphTypes.js";
import { FrameGraphObjectRendererTask } from "@babylonjs/core/FrameGraph/Tasks/Rendering/objectRendererTask.js";
import { FrameGraphClearTextureTask } from "@babylonjs/core/FrameGraph/Tasks/Texture/clearTextureTask.js";
import "@babylonjs/core/Layers/effectLayerSceneComponent.js";
import { GlowLayer } from "@babylonjs/core/Layers/glowLayer.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import { CreatePlane } from "@babylonjs/core/Meshes/Builders/planeBuilder.js";
import { DefaultRenderingPipeline } from "@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/defaultRenderingPipeline.js";
import { SSAO2RenderingPipeline } from "@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/ssao2RenderingPipeline.js";
import { TAARenderingPipeline } from "@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/taaRenderingPipeline.js";
import "@babylonjs/core/PostProcesses/RenderPipeline/postProcessRenderPipelineManagerSceneComponent.js";
import "@babylonjs/core/Rendering/geometryBufferRendererSceneComponent.js";
import "@babylonjs/core/Rendering/prePassRendererSceneComponent.js";
import { landscape } from "../support/landscape.js";
import { gradientEnergy, grayDifference, mean, relativeError } from "../support/measures.js";
import { drawWarm } from "../support/warm.js";

const toneMapped = () =>
  landscape({ prepare: ({ scene }) => (scene.imageProcessingConfiguration.toneMappingEnabled = true) });

let plain;
beforeAll(async () => (plain = await drawWarm(await toneMapped())));

const SETUPS = {
  "the default pipeline with bloom": ({ scene, camera }) =>
    Object.assign(new DefaultRenderingPipeline("default", true, scene, [camera]), {
      bloomEnabled: true,
      bloomKernel: 8,
      bloomWeight: 0.02,
    }),
  "SSAO from the prepass": ({ scene, camera }) => new SSAO2RenderingPipeline("ssao", scene, 1, [camera]),
  "a frame graph": async ({ scene, camera }) => {
    const graph = new FrameGraph(scene);
    const targets = { targetTexture: backbufferColorTextureHandle, depthTexture: backbufferDepthStencilTextureHandle };
    const objectList = { meshes: scene.meshes, particleSystems: [] };
    graph.addTask(Object.assign(new FrameGraphClearTextureTask("clear", graph), targets, { clearDepth: true }));
    graph.addTask(
      Object.assign(new FrameGraphObjectRendererTask("objects", graph, scene), targets, { camera, objectList }),
    );
    await graph.buildAsync();
    scene.frameGraph = graph;
  },
};

test.each(Object.keys(SETUPS))("%s shows the same sky, tone-mapped once", async (name) => {
  const rig = await toneMapped();
  await SETUPS[name](rig);
  expect(grayDifference(await drawWarm(rig), plain)).toBeLessThan(1.5);
});

test("a glow layer puts a halo around what glows, and leaves the rest of the sky alone", async () => {
  const rig = await toneMapped();
  new GlowLayer("glow", rig.scene, { blurKernelSize: 8 });
  const lamp = rig.card(10);
  lamp.scaling.setAll(0.15);
  lamp.material.emissiveColor.set(1, 0, 0);
  const picture = await drawWarm(rig);
  // The lamp covers columns 30 to 33.
  expect(picture.at(35, 17)[0]).toBeGreaterThan(plain.at(35, 17)[0] + 0.05);
  expect(relativeError(picture.mean(0, 0, 0.3, 1), plain.mean(0, 0, 0.3, 1))).toBeLessThan(0.01);
});

test("TAA does not smear the sky, at rest or in a pan, where it follows the sky's motion", async () => {
  const [rig, sharp] = [await toneMapped(), await (await toneMapped()).settled()];
  await rig.sky.settle();
  const taa = new TAARenderingPipeline("taa", rig.scene, [rig.camera]);
  const picture = await drawWarm(rig, 24);
  expect(grayDifference(picture, sharp)).toBeLessThan(3);
  expect(gradientEnergy(picture)).toBeGreaterThan(0.5 * gradientEnergy(sharp));

  // By whole pixels of a narrow view, which leaves out the blur of TAA's own resampling.
  const pixelDegrees = 0.25;
  rig.look(10).camera.fov = 36 * pixelDegrees * DEGREE;
  await rig.sky.settle();
  Object.assign(taa, { disableOnCameraMove: false, reprojectHistory: true, clampHistory: true });
  const before = (await drawWarm(rig, 8)).grays();
  const after = (await rig.draw(6, (frame) => rig.look(10 + frame * pixelDegrees, 2 * frame * pixelDegrees))).grays();
  const errors = Array.from({ length: 52 * 30 }, (_, i) => {
    const [x, y] = [i % 52, Math.floor(i / 52)];
    return Math.abs(after[64 * (y + 5) + x] - before[64 * y + x + 10]);
  });
  expect(mean(errors)).toBeLessThan(3);
});

test("snapshot rendering, standard and fast, follows the sun, the weather, the quality, the camera and the snow", async () => {
  const run = async (snapshotRenderingMode) => {
    const rig = await toneMapped();
    const { engine, sky } = rig;
    const isSnapshot = snapshotRenderingMode !== undefined;
    const pictures = [];
    const keep = async (frames, before) => {
      pictures.push(await rig.draw(frames, before));
      // A snapshot that was recorded anew in every frame would show the same, and save nothing.
      expect(engine._snapshotRendering.play).toBe(isSnapshot);
    };
    new ShadowGenerator(16, sky.sun).addShadowCaster(rig.ground);
    await rig.draw();
    if (isSnapshot) Object.assign(engine, { snapshotRenderingMode, snapshotRendering: true });
    await rig.draw(2);

    sky.setSun({ elevation: 8, azimuth: 30 });
    sky.weather.set({ cover: 0.6 });
    sky.setQuality({ ...LEAN, clouds: { ...LEAN.clouds, resolutionScale: 0.5 }, precipitation: { layers: 1 } });
    await keep(4);
    sky.weather.set({ cover: 0, precipitation: 1, snow: 1 });
    sky.timeScale = 1;
    await keep(6, (frame) => rig.look(30, 10 * frame));
    for (const layers of [1, 2]) {
      sky.setQuality({ ...LEAN, fog: { slices: 0 }, precipitation: { layers, shelterSize: 0 } });
      await keep(3);
    }
    await sky.settle();
    await keep(2);
    return pictures;
  };
  const expected = await run();
  expect(grayDifference(expected[0], plain)).toBeGreaterThan(10);
  for (const mode of [Constants.SNAPSHOTRENDERING_STANDARD, Constants.SNAPSHOTRENDERING_FAST]) {
    for (const [index, picture] of (await run(mode)).entries())
      expect(grayDifference(picture, expected[index])).toBeLessThan(0.05);
  }
});

test("with 4× MSAA, a cable that pans across clouds has no halo", async () => {
  const pan = async (hasCable) => {
    const rig = await Rig.create({ width: 64, height: 36, hdr: false, antialias: true, sky: { quality: LEAN } });
    rig.card(10).setEnabled(hasCable);
    rig.scene.getMeshByName("card").scaling.x = 0.02;
    return rig.draw(8, (frame) => rig.look(20, frame));
  };
  const [bare, cabled] = [(await pan(false)).grays(), (await pan(true)).grays()];
  const changed = new Set(
    Array.from(cabled.keys())
      .filter((i) => Math.abs(cabled[i] - bare[i]) > 1)
      .map((i) => i % 64),
  );
  expect([...changed].sort()).toEqual([31, 32]);
});

test("nor has a lattice, which does not shimmer either: each pixel is the sky's, less the part that is covered", async () => {
  const pan = async (addTo) => {
    const rig = await Rig.create({ width: 64, height: 36, antialias: true, sky: { quality: LEAN } });
    addTo(rig);
    const frames = [];
    for (let frame = 0; frame < 6; frame++) frames.push((await rig.look(20, 0.4 * frame).draw()).grays());
    return frames;
  };
  const bare = await pan(() => {});
  const latticed = await pan((rig) => {
    const material = rig.unlit(0);
    for (let i = 0; i < 16; i++) {
      const bar = Object.assign(CreatePlane("bar", { width: 0.01, height: 4 }, rig.scene), { material });
      bar.position.set(0.2 * (i >> 1) - 0.7, 2.4, 1);
      bar.rotation.z = i % 2 ? 0.7 : -0.7;
    }
  });
  for (const [frame, grays] of latticed.entries()) {
    const samples = grays.map((gray, i) => (4 * gray) / bare[frame][i]);
    expect(mean(samples.map((count) => count > 0.5 && count < 3.5))).toBeGreaterThan(0.2);
    expect(Math.max(...samples.map((count) => Math.abs(count - Math.round(count))))).toBeLessThan(0.04);
  }
});
