import type { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import type { Effect, IEffectCreationOptions } from "@babylonjs/core/Materials/effect.js";
import type { ImageProcessingConfigurationDefines } from "@babylonjs/core/Materials/imageProcessingConfiguration.defines.js";
import { ImageProcessingConfiguration } from "@babylonjs/core/Materials/imageProcessingConfiguration.js";
import { MaterialDefines } from "@babylonjs/core/Materials/materialDefines.js";
import { PushMaterial } from "@babylonjs/core/Materials/pushMaterial.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import type { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { SubMesh } from "@babylonjs/core/Meshes/subMesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import "@babylonjs/core/ShadersWGSL/ShadersInclude/helperFunctions.js";
import "@babylonjs/core/ShadersWGSL/ShadersInclude/imageProcessingDeclaration.js";
import "@babylonjs/core/ShadersWGSL/ShadersInclude/imageProcessingFunctions.js";
import { demand } from "./misses.ts";
import { definePrePass, NO_PRE_PASS } from "./prePass.ts";

/** As in Babylon's `Constants`, which would add kilobytes to a bundle. */
export const ALPHA_DISABLE = 0;
const [LEQUAL, GEQUAL] = [515, 518];

/** With every key from the start, so that two sets can be compared. */
function makeDefines(): ImageProcessingConfigurationDefines {
  const defines = new MaterialDefines() as ImageProcessingConfigurationDefines;
  new ImageProcessingConfiguration().prepareDefines(defines);
  Object.assign(defines, NO_PRE_PASS).rebuild();
  return defines;
}

/** A pair of shaders in Babylon's dialect of WGSL. */
export interface QuadProgram {
  readonly vertexSource: string;
  readonly fragmentSource: string;
  /** How it blends. With none it is opaque, and takes part in the prepass. */
  readonly alphaMode?: number;
  /** The textures that the sources declare. */
  readonly samplers: readonly string[];
  /** Sets the uniforms, buffers and textures that the sources declare. */
  bind(effect: Effect): void;
}

/** Draws through the scene's own image processing, as a stock material would. */
export class QuadMaterial extends PushMaterial {
  private readonly lastDefines = makeDefines();
  private readonly source: { vertexSource: string; fragmentSource: string; spectorName: string };

  constructor(
    name: string,
    scene: Scene,
    private readonly program: QuadProgram,
  ) {
    super(name, scene);
    demand(this, "Material", ["_materialContext", "_afterBind"], "it cannot draw the sky");
    this.backFaceCulling = false;
    this.sideOrientation = PushMaterial.CounterClockWiseSideOrientation;
    this.disableDepthWrite = this.doNotSerialize = true;
    this.alphaMode = program.alphaMode ?? this.alphaMode;
    this.source = { vertexSource: program.vertexSource, fragmentSource: program.fragmentSource, spectorName: name };
  }

  override get isPrePassCapable(): boolean {
    return this.program.alphaMode === undefined;
  }

  override needAlphaBlendingForMesh(): boolean {
    return this.program.alphaMode !== undefined;
  }

  override isReadyForSubMesh(_mesh: AbstractMesh, subMesh: SubMesh): boolean {
    const scene = this.getScene();
    const defines = (subMesh.materialDefines ??= makeDefines()) as ImageProcessingConfigurationDefines;
    // Render targets switch image processing without notice, so it is compared each time.
    defines.cloneTo(this.lastDefines);
    scene.imageProcessingConfiguration.prepareDefines(defines);
    definePrePass(this, defines);
    if (!subMesh.effect || !defines.isEqual(this.lastDefines))
      subMesh.setEffect(this.compile(defines), defines, this._materialContext);
    return subMesh.effect?.isReady() ?? false;
  }

  override bindForSubMesh(_world: Matrix, mesh: AbstractMesh, subMesh: SubMesh): void {
    const { effect } = subMesh;
    if (!effect) return;
    const scene = this.getScene();
    this._activeEffect = effect;
    scene.imageProcessingConfiguration.bind(effect);
    this.program.bind(effect);
    this._afterBind(mesh, effect, subMesh);
  }

  /**
   * Compiles the pipeline for a mesh in the background, as the canvas would need it now. For any other target, which
   * cannot be foreseen, Babylon compiles one at the first draw, as it does for every material.
   */
  async prewarm(mesh: AbstractMesh): Promise<void> {
    const scene = this.getScene();
    const engine = scene.getEngine() as WebGPUEngine;
    const [subMesh] = mesh.subMeshes as [SubMesh];
    if (scene.frameGraph || scene.postProcesses.length > 0) return;
    this.isReadyForSubMesh(mesh, subMesh);
    const effect = subMesh.effect!;
    // A fault is left for the first draw to report.
    await new Promise((resolve) => {
      effect.executeWhenCompiled(resolve);
      effect.onErrorObservable.addOnce(resolve);
      mesh.onDisposeObservable.addOnce(resolve);
    });
    if (!effect.isReady() || mesh.isDisposed()) return;
    // The engine's own function may be another between frames.
    const depthCompare = engine.useReverseDepthBuffer ? GEQUAL : LEQUAL;
    const states = {
      alphaMode: this.program.alphaMode,
      depthWrite: false,
      depthCompare,
      cullEnabled: false,
      frontFace: 1,
    };
    // Babylon blends by the engine's alpha mode here, whatever it is given. Between frames that is none.
    engine.setAlphaMode(this.program.alphaMode ?? ALPHA_DISABLE);
    const pipelines = engine.createRenderPipelineAsync({ effect, mesh, ...states });
    engine.setAlphaMode(ALPHA_DISABLE);
    await Promise.allSettled(pipelines);
  }

  private compile(defines: ImageProcessingConfigurationDefines): Effect {
    const { source } = this;
    const declared = `${source.vertexSource}\n${source.fragmentSource}`.matchAll(/^uniform (\w+)/gm);
    const options: IEffectCreationOptions = {
      attributes: ["position"],
      uniformsNames: Array.from(declared, (match) => match[1] as string),
      samplers: [...this.program.samplers],
      defines: defines.toString(),
      multiTarget: (defines["SCENE_MRT_COUNT"] as number) > 0,
      fallbacks: null,
      onCompiled: null,
      onError: null,
      shaderLanguage: ShaderLanguage.WGSL,
    };
    ImageProcessingConfiguration.PrepareUniforms(options.uniformsNames, defines);
    ImageProcessingConfiguration.PrepareSamplers(options.samplers, defines);
    const engine = this.getScene().getEngine();
    return engine.createEffect(source, options, engine);
  }
}
