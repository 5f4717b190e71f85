import { ImageProcessingConfigurationDefines } from "@babylonjs/core/Materials/imageProcessingConfiguration.defines.js";
import { ImageProcessingConfiguration } from "@babylonjs/core/Materials/imageProcessingConfiguration.js";
import type { IEffectCreationOptions } from "@babylonjs/core/Materials/effect.js";
import { PushMaterial } from "@babylonjs/core/Materials/pushMaterial.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import type { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { SubMesh } from "@babylonjs/core/Meshes/subMesh.js";
import "@babylonjs/core/ShadersWGSL/ShadersInclude/helperFunctions.js";
import "@babylonjs/core/ShadersWGSL/ShadersInclude/imageProcessingDeclaration.js";
import "@babylonjs/core/ShadersWGSL/ShadersInclude/imageProcessingFunctions.js";
import type { Shader } from "../gpu/shader.ts";
import fragment from "./backdrop.fragment.wgsl";
import vertex from "./backdrop.vertex.wgsl";
import backdrop from "./backdrop.wgsl";
import { surfaceLibrary } from "./library.ts";
import noCelestial from "./noCelestial.wgsl";
import { SURFACE_TEXTURES, type SurfaceBinder } from "./surfaceBinder.ts";

const clearColor = new Color3();

/** Draws the sky through the scene's own image processing, as a stock material would. */
export class BackdropMaterial extends PushMaterial {
  private readonly source: { vertexSource: string; fragmentSource: string; spectorName: string };

  constructor(
    private readonly binder: SurfaceBinder,
    celestial: Shader = noCelestial,
  ) {
    super("welkin sky", binder.frame.scene);
    this.backFaceCulling = false;
    this.disableDepthWrite = this.doNotSerialize = true;
    const fragmentSource = `${surfaceLibrary(backdrop, celestial)}\n${fragment.code}`;
    this.source = { vertexSource: vertex.code, fragmentSource, spectorName: this.name };
  }

  /** Puts it after the opaque meshes, whose depth then spares it the hidden pixels. */
  override needAlphaTestingForMesh(): boolean {
    return true;
  }

  override isReadyForSubMesh(_mesh: AbstractMesh, subMesh: SubMesh): boolean {
    const scene = this.getScene();
    const defines = (subMesh.materialDefines ??=
      new ImageProcessingConfigurationDefines()) as ImageProcessingConfigurationDefines;
    // Render targets switch image processing without notice, so it is compared each time.
    scene.imageProcessingConfiguration.prepareDefines(defines);
    const text = defines.toString();
    if (subMesh.effect?.defines !== text) {
      const uniformsNames = ["farDepth", "clearColor", "ditherAmplitude"];
      const samplers: string[] = [...SURFACE_TEXTURES];
      ImageProcessingConfiguration.PrepareUniforms(uniformsNames, defines);
      ImageProcessingConfiguration.PrepareSamplers(samplers, defines);
      const options: IEffectCreationOptions = {
        attributes: ["position"],
        uniformsNames,
        samplers,
        defines: text,
        fallbacks: null,
        onCompiled: null,
        onError: null,
        shaderLanguage: ShaderLanguage.WGSL,
      };
      subMesh.setEffect(
        scene.getEngine().createEffect(this.source, options, scene.getEngine()),
        defines,
        this._materialContext,
      );
    }
    return subMesh.effect?.isReady() ?? false;
  }

  override bindForSubMesh(_world: Matrix, mesh: AbstractMesh, subMesh: SubMesh): void {
    const { effect } = subMesh;
    if (!effect) return;
    const { scene, gpu } = this.binder.frame;
    this._activeEffect = effect;
    this.binder.bind(effect);
    scene.imageProcessingConfiguration.bind(effect);
    clearColor.set(scene.clearColor.r, scene.clearColor.g, scene.clearColor.b);
    if (!scene.imageProcessingConfiguration.applyByPostProcess) clearColor.toLinearSpaceToRef(clearColor);
    effect.setColor3("clearColor", clearColor);
    effect.setFloat("farDepth", gpu.engine.useReverseDepthBuffer ? 0 : 1);
    effect.setFloat("ditherAmplitude", gpu.targetIsEightBit ? 1 / 255 : 0);
    this._afterBind(mesh, effect, subMesh);
  }
}
