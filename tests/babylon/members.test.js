// Each private member of Babylon: what it does on the installed one, and the warning where it is missing.
import { Rig } from "../../tools/headless/rig.js";
import { jest } from "@jest/globals";
import "../support/drawables.js";
import "@babylonjs/core/Engines/WebGPU/Extensions/engine.computeShader.js";
import { Camera } from "@babylonjs/core/Cameras/camera.js";
import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { GlowLayer } from "@babylonjs/core/Layers/glowLayer.js";
import { ClusteredLightContainer } from "@babylonjs/core/Lights/Clustered/clusteredLightContainer.js";
import { PointLight } from "@babylonjs/core/Lights/pointLight.js";
import { ShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import "@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js";
import * as stock from "@babylonjs/core/Materials/Node/index.js";
import { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { CreateLines } from "@babylonjs/core/Meshes/Builders/linesBuilder.js";
import "@babylonjs/core/Particles/computeShaderParticleSystem.js";
import { GPUParticleSystem } from "@babylonjs/core/Particles/gpuParticleSystem.js";
import { ParticleSystem } from "@babylonjs/core/Particles/particleSystem.js";
import { SpriteManager } from "@babylonjs/core/Sprites/spriteManager.js";
import { WebXRCamera } from "@babylonjs/core/XR/webXRCamera.js";
import { WebXRSessionManager } from "@babylonjs/core/XR/webXRSessionManager.js";
import * as babylon from "@welkin/babylon";
import { Arena } from "@welkin/gpu";
import { ApplyFogBlock } from "babylon-welkin/nodes";
import { BackgroundPipelines } from "../../packages/babylon/src/backgroundPipelines.ts";
import { paint } from "../../playground/src/scenes/parts/materials.ts";
import { puff } from "../../playground/src/scenes/parts/specimens.ts";
import { built, litMaterial } from "../support/litNodes.js";
import { expectOneMiss, warningsOf, without } from "../support/warnings.js";

const Types = stock.NodeMaterialBlockConnectionPointTypes;

let rig, scene, engine, arena;
beforeEach(async () => {
  ({ scene, engine } = rig = await Rig.create({ sky: null }));
  arena = new Arena(rig.headless.gpu);
});
afterEach(Rig.closeAll);

const expectSilent = async (run) => expect(await warningsOf(run)).toEqual([]);

/** For a member that nothing can stand in for, the warning is thrown too. */
const expectRefusal = (what, run) => expectOneMiss(what, () => expect(run).toThrow(`does not find ${what} in Babylon`));

/** Runs while one of our classes extends a base that lacks a member. */
async function withBaseLacking(Class, member, run) {
  const Base = Object.getPrototypeOf(Class);
  Object.setPrototypeOf(
    Class,
    class extends Base {
      constructor(...parameters) {
        super(...parameters);
        return without(this, member);
      }
    },
  );
  await run().finally(() => Object.setPrototypeOf(Class, Base));
}

describe("the engine", () => {
  test("gives its device, its encoder, its bound textures and its target", () =>
    expectSilent(() => {
      const gpu = new babylon.EngineAdapter(engine);
      expect(gpu.device).toBeInstanceOf(GPUDevice);
      expect(gpu.encoder()).toBeInstanceOf(GPUCommandEncoder);
      expect(gpu.textureSlots).toBe(gpu.textureSlots);
      engine.bindFramebuffer(
        new RenderTargetTexture("half", 4, scene, { type: Constants.TEXTURETYPE_HALF_FLOAT }).renderTarget,
      );
      expect(gpu.targetIsEightBit).toBe(false);
      engine.restoreDefaultFramebuffer();
      expect(gpu.targetIsEightBit).toBe(true);
    }));

  test.each(["_device", "_renderEncoder", "_endCurrentRenderPass"])("is refused without %s", (member) =>
    expectRefusal(`WebGPUEngine.${member}`, () => new babylon.EngineAdapter(without(engine, member))),
  );

  test.each(["_currentMaterialContext", "_currentRenderTarget"])("still serves without %s", (member) =>
    expectOneMiss(`WebGPUEngine.${member}`, () => {
      const { textureSlots, targetIsEightBit } = new babylon.EngineAdapter(without(engine, member));
      expect([textureSlots, targetIsEightBit]).toEqual([{}, true]);
    }),
  );
});

test("InternalTexture._hardwareTexture gives a target's depth, and takes our view", async () => {
  const target = new RenderTargetTexture("target", 4, scene);
  target.createDepthStencilTexture();
  const map = new babylon.DepthMap(arena);
  const texture = arena.texture("volume", { dimension: "3d" });
  await expectSilent(() => {
    expect(map.show(target)).toBe(1);
    expect(new babylon.SceneTexture().show(target)).toBe(true);
    expect(babylon.asMaterialTexture(engine, texture).getInternalTexture()._hardwareTexture.view).toBe(texture.binding);
  });
  const lacking = without(target.depthStencilTexture, "_hardwareTexture");
  await expectOneMiss("InternalTexture._hardwareTexture", () => {
    expect(map.show({ depthStencilTexture: lacking })).toBe(0);
    expect(new babylon.SceneTexture().show({ getInternalTexture: () => lacking })).toBe(false);
    const other = arena.texture("other", {});
    expect(() => babylon.asMaterialTexture({ wrapWebGPUTexture: () => lacking }, other)).toThrow("_hardwareTexture");
  });
});

test("BaseTexture._texture holds our cube", async () => {
  await expectSilent(() => {
    const cube = new babylon.WrappedCube(scene, "cube");
    cube.show(arena.texture("cube", {}));
    expect(cube.isCube).toBe(true);
  });
  await withBaseLacking(babylon.WrappedCube, "_texture", () =>
    expectRefusal("BaseTexture._texture", () => new babylon.WrappedCube(scene, "cube")),
  );
});

test.each(["_materialContext", "_afterBind"])("Material.%s is there for the sky's own material", async (member) => {
  const make = () => new babylon.QuadMaterial("quad", scene, {});
  await expectSilent(make);
  await withBaseLacking(babylon.QuadMaterial, member, () => expectRefusal(`Material.${member}`, make));
});

test("Camera._getViewMatrix makes the overhead camera look straight down", async () => {
  const make = () => new babylon.OverheadDepth(scene, arena);
  await expectSilent(() => {
    const overhead = make();
    overhead.draw(
      {
        center: Vector3.Zero(),
        east: Vector3.Right(),
        up: Vector3.Up(),
        north: Vector3.Forward(),
        width: 2,
        height: 2,
      },
      4,
    );
    expect(Vector3.TransformCoordinates(new Vector3(0, -1, 0), overhead.camera.getViewMatrix()).z).toBe(2);
  });
  const kept = [Camera, TargetCamera].map(({ prototype }) => [prototype, prototype._getViewMatrix]);
  await expectOneMiss("Camera._getViewMatrix", () => {
    // The check comes after the camera has left the scene, by when it has used the method itself.
    scene.onCameraRemovedObservable.addOnce(() => kept.forEach(([prototype]) => delete prototype._getViewMatrix));
    try {
      make();
    } finally {
      for (const [prototype, method] of kept) prototype._getViewMatrix = method;
    }
  });
});

test("Scene._blockEntityCollection keeps a camera out of the scene", async () => {
  await expectSilent(() => {
    const camera = babylon.DetachedCamera.create("detached", scene);
    camera.place(Matrix.Translation(1, 2, 3), Matrix.Identity());
    expect(camera.globalPosition.asArray()).toEqual([1, 2, 3]);
    expect([...scene.cameras, ...scene.rootNodes]).not.toContain(camera);
  });
  await expectRefusal("Scene._blockEntityCollection", () =>
    babylon.DetachedCamera.create("detached", without(scene, "_blockEntityCollection")),
  );
});

test.each(["_cacheRenderPipeline", "_getCurrentRenderPass"])(
  "with no WebGPUEngine.%s, a draw is not left out for its pipeline",
  async (member) => {
    const render = jest.fn();
    await expectSilent(() => new BackgroundPipelines({ engine }).draw(render));
    await expectOneMiss(`WebGPUEngine.${member}`, () =>
      new BackgroundPipelines({ engine: without(engine, member) }).draw(render),
    );
    expect(render).toHaveBeenCalledTimes(3);
  },
);

test("ShadowGenerator._currentFaceIndex picks the face of a lamp's cube", async () => {
  const generator = new ShadowGenerator(4, new PointLight("lamp", Vector3.Zero(), scene));
  const depthOfEast = (face) => babylon.shadowFaceToRef(generator, face, new Matrix()).m[3];
  await expectSilent(() => expect([depthOfEast(0), depthOfEast(1)]).toEqual([1, -1]));
  await expectOneMiss("ShadowGenerator._currentFaceIndex", () =>
    babylon.shadowFaceToRef(without(generator, "_currentFaceIndex"), 0, new Matrix()),
  );
});

test("Light._clusteredContainer gives the container that a light is in", async () => {
  const lamp = new PointLight("lamp", Vector3.Zero(), scene);
  await expectSilent(() => expect(babylon.clusterOf(lamp)).toBeNull());
  const cluster = new ClusteredLightContainer("cluster", [lamp], scene);
  expect(babylon.clusterOf(lamp)).toBe(cluster);
  await expectOneMiss("Light._clusteredContainer", () =>
    expect(babylon.clusterOf(without(lamp, "_clusteredContainer"))).toBeNull(),
  );
});

test("GPUParticleSystem._renderVertexBuffers says whether it has been drawn", async () => {
  const system = new GPUParticleSystem("particle", { capacity: 1, randomTextureSize: 16 }, scene);
  await expectSilent(() => expect(babylon.particleBufferOf(system)).toBeUndefined());
  puff(rig.node([0, 2, 5], 1), system);
  await rig.draw(2);
  expect(babylon.particleBufferOf(system)).toBeInstanceOf(GPUBuffer);
  await expectOneMiss("GPUParticleSystem._renderVertexBuffers", () =>
    expect(babylon.particleBufferOf(without(system, "_renderVertexBuffers"))).toBeUndefined(),
  );
});

/** Counts the calls for an effect that come through a maker, as `recompile` and a frame run. */
async function effectsMade(maker, recompile) {
  let count = 0;
  const change = { defines: "", samplers: [], edit: (code) => code, adopt: () => count++ };
  const hook = babylon.hookEffects(engine, maker, () => change);
  recompile();
  await rig.draw();
  hook.dispose();
  return count;
}

test("a frozen mesh asks for its effect again once _internalMeshDataInfo and its material's _getDrawWrapper forget", async () => {
  const lines = CreateLines("lines", { points: [Vector3.Zero(), new Vector3(0, 2, 5)] }, scene);
  await rig.draw(2);
  lines.material.freeze();
  lines._freeze();
  const maker = babylon.materialEffects(lines.material);
  const recompile = () => (babylon.recompileMaterial(lines.material), babylon.recompileMesh(lines));
  expect(await effectsMade(maker, () => {})).toBe(0);
  await expectSilent(async () => expect(await effectsMade(maker, recompile)).toBeGreaterThan(0));
  await expectOneMiss("Material._getDrawWrapper", () =>
    babylon.recompileMaterial(without(lines.material, "_getDrawWrapper")),
  );
  await expectOneMiss("Mesh._internalMeshDataInfo", () =>
    babylon.recompileMesh(without(CreateBox("box"), "_internalMeshDataInfo")),
  );
});

test("a glow layer makes its effects in its _thinEffectLayer", async () => {
  const card = rig.card(1);
  const glow = new GlowLayer("glow", scene);
  await expectSilent(async () => {
    const [layer] = babylon.glowLayersOf(scene);
    expect(await effectsMade(babylon.glowEffects(layer), () => card.resetDrawCache())).toBeGreaterThan(0);
  });
  await expectOneMiss("EffectLayer._thinEffectLayer", () =>
    babylon.glowLayersOf({ effectLayers: [without(glow, "_thinEffectLayer")] }),
  );
});

test("a compiled effect lists its bindings in bindGroupLayoutEntries, and its defines have _needNormals", async () => {
  const [part] = rig.card(1, Object.assign(rig.unlit(1), { albedoTexture: paint(scene, 1, () => [1]) })).subMeshes;
  await rig.draw();
  await expectSilent(() => {
    expect(babylon.bindingsOf(part.effect)).toMatchObject({
      maxSampledTexturesPerShaderStage: 2,
      maxSamplersPerShaderStage: 2,
    });
    babylon.needNormals(part.materialDefines);
  });
  const shaderProcessingContext = without(
    part.effect.getPipelineContext().shaderProcessingContext,
    "bindGroupLayoutEntries",
  );
  await expectOneMiss("WebGPUShaderProcessingContext.bindGroupLayoutEntries", () =>
    babylon.bindingsOf({ getPipelineContext: () => ({ shaderProcessingContext }) }),
  );
  await expectOneMiss("MaterialDefines._needNormals", () =>
    babylon.needNormals(without(part.materialDefines, "_needNormals")),
  );
});

test("WebXRCamera._xrSessionManager tells AR from VR", async () => {
  const session = new WebXRSessionManager(scene);
  const camera = new WebXRCamera("xr", scene, session);
  const isAugmentedIn = (mode) => ((session._sessionMode = mode), babylon.isAugmented(camera));
  await expectSilent(() => expect(["immersive-ar", "immersive-vr"].map(isAugmentedIn)).toEqual([true, false]));
  await expectOneMiss("WebXRCamera._xrSessionManager", () => babylon.isAugmented(without(camera, "_xrSessionManager")));
});

test("a particle system makes its effect in _getWrapper, and again once its _drawWrappers are cleared", async () => {
  const system = new ParticleSystem("particle", 1, scene);
  puff(rig.node([0, 2, 5], 1), system);
  await rig.draw(2);
  const maker = babylon.particleEffects(system);
  expect(await effectsMade(maker, () => {})).toBe(0);
  await expectSilent(async () => expect(await effectsMade(maker, () => babylon.recompileParticles(system))).toBe(1));
  await expectOneMiss("ParticleSystem._drawWrappers", () =>
    babylon.recompileParticles(without(system, "_drawWrappers")),
  );
  await expectOneMiss("ParticleSystem._getWrapper", () =>
    effectsMade(babylon.particleEffects(without(system, "_getWrapper")), () => {}),
  );
});

test("a sprite renderer makes its effect in _getDrawCache, and again in _createEffects", async () => {
  const manager = Object.assign(new SpriteManager("sprites", "", 1, 1, scene), {
    texture: paint(scene, 1, () => [1, 1, 1]),
  });
  while (!manager.spriteRenderer._shadersLoaded) await new Promise((resolve) => setTimeout(resolve, 5));
  const maker = babylon.spriteEffects(manager);
  await expectSilent(async () => expect(await effectsMade(maker, () => babylon.recompileSprites(manager))).toBe(1));
  const lacking = (member) => ({ spriteRenderer: without(manager.spriteRenderer, member) });
  await expectOneMiss("SpriteRenderer._createEffects", () => babylon.recompileSprites(lacking("_createEffects")));
  await expectOneMiss("SpriteRenderer._getDrawCache", () =>
    effectsMade(babylon.spriteEffects(lacking("_getDrawCache")), () => {}),
  );
});

describe("a node material", () => {
  let material;
  beforeEach(async () => (material = await built(litMaterial(scene, "LightBlock"))));

  test.each([
    ["_vertexOutputNodes", babylon.vertexOutputsOf, "vertex"],
    ["_fragmentOutputNodes", babylon.fragmentOutputsOf, "fragment"],
  ])("lists %s, for which a built one's blocks stand in", async (member, outputsOf, name) => {
    const expectOutput = (owner) => expect(outputsOf(owner).map((block) => block.name)).toEqual([name]);
    await expectSilent(() => expectOutput(material));
    await expectOneMiss(`NodeMaterial.${member}`, () => expectOutput(without(material, member)));
  });

  test("keeps what its blocks define in _fragmentCompilationState", async () => {
    await expectSilent(() => {
      const writer = babylon.shaderWriterOf(material._fragmentCompilationState);
      expect(babylon.hasDefinition(material, "ours")).toBe(false);
      writer.define("ours", "const ours = 1;");
      expect(babylon.hasDefinition(material, "ours")).toBe(true);
      expect(writer.freeName("ours")).not.toBe(writer.freeName("ours"));
      expect(writer.declare(material.getBlockByName("clip").output)).toMatch(/^var \w+: vec4f$/);
    });
    await expectOneMiss("NodeMaterial._fragmentCompilationState", () =>
      expect(babylon.hasDefinition(without(material, "_fragmentCompilationState"), "ours")).toBe(false),
    );
  });

  test.each(["_emitFunction", "_getFreeVariableName", "_declareOutput"])("cannot build without %s", (member) =>
    expectRefusal(`NodeMaterialBuildState.${member}`, () =>
      babylon.shaderWriterOf(without(material._fragmentCompilationState, member)),
    ),
  );

  test("names each block in generated code by _codeVariableName", async () => {
    const block = material.getBlockByName("clip");
    const code = material.generateCode();
    await expectSilent(() => expect(code).toContain(`var ${babylon.codeNameOf(block)} = new BABYLON.TransformBlock`));
    await expectOneMiss("NodeMaterialBlock._codeVariableName", () =>
      expect(babylon.codeNameOf(without(block, "_codeVariableName"))).toBe('nodeMaterial.getBlockByName("clip")'),
    );
  });

  test("numbers a light that a block is given by _lightId, and any other as the mesh does", async () => {
    const [other, lamp] = [0, 1].map(() => new PointLight("lamp", Vector3.Zero(), scene));
    const card = rig.card(1, material);
    material.attachedBlocks.push(Object.assign(new stock.LightInformationBlock("information"), { light: other }));
    expect(babylon.lightIndexIn(material, card, lamp)).toBe(1);
    const given = await built(litMaterial(scene, "LightBlock", lamp));
    await expectSilent(() =>
      expect([lamp, other].map((each) => babylon.lightIndexIn(given, card, each))).toEqual([0, -1]),
    );
    delete given.getBlockByName("light")._lightId;
    await expectOneMiss("LightBlock._lightId", () => expect(babylon.lightIndexIn(given, card, lamp)).toBe(-1));
  });
});

test.each(["_typeConnectionSource", "_defaultConnectionPointType"])("an output's type follows %s", async (member) => {
  await expectSilent(() => {
    const block = new ApplyFogBlock("fog");
    expect(block.output.type).toBe(Types.Color3);
    new stock.InputBlock("color", undefined, Types.Color4).output.connectTo(block.color);
    expect(block.output.type).toBe(Types.Color4);
  });
  await expectOneMiss(`NodeMaterialConnectionPoint.${member}`, () => {
    const block = new stock.NodeMaterialBlock("block");
    block.registerInput("color", Types.AutoDetect).registerOutput("output", Types.BasedOnInput);
    babylon.followType(without(block.outputs[0], member), block.inputs[0], Types.Color3);
  });
});
