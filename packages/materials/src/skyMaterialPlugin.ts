import type { Material } from "@babylonjs/core/Materials/material.js";
import type { MaterialDefines } from "@babylonjs/core/Materials/materialDefines.js";
import { MaterialPluginBase } from "@babylonjs/core/Materials/materialPluginBase.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { SURFACE_TEXTURES, surfaceBinderOf } from "@welkin/core";
import { libraryOf } from "./library.ts";
import { patchesFor } from "./shaderPatches.ts";
import { roleOn, SurfaceRole } from "./surfaceRole.ts";
import { hasRoomForSky } from "./textureBudget.ts";

const DEFINES = {
  WELKIN: false,
  WELKIN_LIBRARY: 0,
  /** The key light's index among the mesh's lights. */
  WELKIN_KEY: -1,
  WELKIN_ROLE: 0,
  WELKIN_AMBIENT: false,
  WELKIN_WEATHER: false,
};

/** Puts the sky into a stock material. Babylon cannot remove a plugin, so it idles while there is no sky. */
export class SkyMaterialPlugin extends MaterialPluginBase {
  static readonly NAME = "Welkin";

  constructor(material: Material) {
    super(material, SkyMaterialPlugin.NAME, 900, DEFINES);
    // A clone gets its own plugin when it is made.
    this.doNotSerialize = true;
    // Unlike `bindForSubMesh`, the hard bind also runs for frozen and cached materials.
    this.registerForExtraEvents = true;
    this._enable(true);
    patchesFor(material)?.().watch(material);
  }

  override getClassName(): string {
    return "WelkinMaterialPlugin";
  }

  override isCompatible(language: ShaderLanguage): boolean {
    return language === ShaderLanguage.WGSL;
  }

  override getSamplers(samplers: string[]): void {
    samplers.push(...SURFACE_TEXTURES);
  }

  override getCustomCode(shaderType: string): Record<string, string> | null {
    if (shaderType !== "fragment") return null;
    return patchesFor(this._material)?.().customCode ?? null;
  }

  override prepareDefines(defines: MaterialDefines, scene: Scene, mesh: AbstractMesh): void {
    // Babylon calls this for every mesh in every frame, but reads the result only when it is about to compile.
    if (!defines.isDirty) return;
    const frame = surfaceBinderOf(scene)?.frame;
    const own = defines as MaterialDefines & typeof DEFINES & { FOG: boolean };
    own.WELKIN = frame !== undefined && hasRoomForSky(frame, this._material, mesh);
    if (!frame || !own.WELKIN) return;
    own.WELKIN_LIBRARY = libraryOf(scene);
    own.WELKIN_KEY = mesh.lightSources.indexOf(frame.lights.key);
    own.WELKIN_ROLE = roleOn(this._material, mesh);
    own.WELKIN_AMBIENT = frame.answers.lightsScene && own[`LIGHT${own.WELKIN_KEY}`] === true;
    own.WELKIN_WEATHER =
      own.WELKIN_ROLE === SurfaceRole.ordinary && frame.library.fills("surface") && frame.answers.coversMesh(mesh);
    own.FOG = false;
  }

  override hardBindForSubMesh(_buffer: unknown, scene: Scene): void {
    surfaceBinderOf(scene)?.bind();
  }
}
