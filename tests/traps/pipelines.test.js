// The sky under Babylon's other ways to run a frame.
import { LEAN, Rig } from "../support/rig.js";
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
import { DefaultRenderingPipeline } from "@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/defaultRenderingPipeline.js";
import { SSAO2RenderingPipeline } from "@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/ssao2RenderingPipeline.js";
import { TAARenderingPipeline } from "@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/taaRenderingPipeline.js";
import "@babylonjs/core/PostProcesses/RenderPipeline/postProcessRenderPipelineManagerSceneComponent.js";
import "@babylonjs/core/Rendering/geometryBufferRendererSceneComponent.js";
import "@babylonjs/core/Rendering/prePassRendererSceneComponent.js";
import { landscape } from "../support/landscape.js";
import { gradientEnergy, grayDifference } from "../support/measures.js";

/** Some effects load their shaders without holding the scene back. */
async function drawWarm(rig, frames = 4) {
  for (let i = 0; i < 6; i++) {
    await rig.draw();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return rig.draw(frames);
}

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
  "SSAO from the prepass": ({ scene, camera }) =>
    (new SSAO2RenderingPipeline("ssao", scene, 1, [camera]).totalStrength = 0),
  "a glow layer": ({ scene }) => new GlowLayer("glow", scene),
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

test("TAA does not smear the sky", async () => {
  const rig = await toneMapped();
  new TAARenderingPipeline("taa", rig.scene, [rig.camera]);
  const picture = await drawWarm(rig, 24);
  expect(grayDifference(picture, plain)).toBeLessThan(3);
  expect(gradientEnergy(picture)).toBeGreaterThan(0.5 * gradientEnergy(plain));
});

test("snapshot rendering follows the sun, the weather and the quality", async () => {
  const pictures = [];
  for (const isSnapshot of [false, true]) {
    const rig = await toneMapped();
    await rig.draw();
    rig.engine.snapshotRendering = isSnapshot;
    await rig.draw(3);
    rig.sky.setSun({ elevation: 8, azimuth: 30 });
    rig.sky.weather.set({ cover: 0.6 });
    rig.sky.setQuality({ ...LEAN, clouds: { ...LEAN.clouds, resolutionScale: 0.5 } });
    pictures.push(await rig.draw(4));
  }
  expect(grayDifference(pictures[0], plain)).toBeGreaterThan(10);
  expect(grayDifference(...pictures)).toBeLessThan(0.5);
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
