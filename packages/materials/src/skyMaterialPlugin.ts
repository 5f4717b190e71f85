import type { Material } from "@babylonjs/core/Materials/material.js";
import type { MaterialDefines } from "@babylonjs/core/Materials/materialDefines.js";
import { MaterialPluginBase } from "@babylonjs/core/Materials/materialPluginBase.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { SubMesh } from "@babylonjs/core/Meshes/subMesh.js";
import type { Node } from "@babylonjs/core/node.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { needNormals } from "@welkin/babylon";
import { SURFACE_TEXTURES, surfaceBinderOf, type SceneFrame } from "@welkin/core";
import { keepInBudget, savingsOf } from "./bindingBudget.ts";
import { libraryOf } from "./library.ts";
import { patchesFor } from "./shaderPatches.ts";
import { roleOn, SurfaceRole } from "./surfaceRole.ts";

const DEFINES = {
  WELKIN: false,
  WELKIN_LIBRARY: 0,
  /** The key light's index among the mesh's lights. */
  WELKIN_KEY: -1,
  /** A bit for each of those that is in physical units. */
  WELKIN_PHYSICAL: 0,
  WELKIN_ROLE: 0,
  WELKIN_AMBIENT: false,
  /** Whether what lies far from the camera on a globe has its own sky in place of the environment light. */
  WELKIN_OWN_SKY: false,
  /** Whether the mesh, if it is unlit, is taken for a photographic scan of the land, and so takes the daylight there. */
  WELKIN_SCAN: false,
  WELKIN_WEATHER: false,
  WELKIN_OWN_REFLECTION: false,
  WELKIN_SHARES_SAMPLER: false,
  WELKIN_SKIPS_VIEW_IMAGES: false,
};

/** Whether a material with no environment light of its own gets the sky's as ambient, whatever becomes of the sun. */
export function takesSkyLight({ answers, scene }: SceneFrame, material: Material): boolean {
  return answers.lightsScene && scene.lightsEnabled && Reflect.get(material, "disableLighting") !== true;
}

/** As 3D Tiles are. Babylon's loader gives each file a root of this name. */
const isFromGltf = (node: Node | null): boolean =>
  node !== null && (node.name === "__root__" || isFromGltf(node.parent));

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
    material.onEffectCreatedObservable.add(({ effect, subMesh }) => {
      const frame = surfaceBinderOf(material.getScene())?.frame;
      if (!frame || !subMesh) return;
      const defines = (name: string): boolean => effect.defines.includes(`#define ${name}\n`);
      const mesh = subMesh.getRenderingMesh();
      keepInBudget(frame, effect, material, mesh, {
        sharesSampler: defines("ENVIRONMENTBRDF"),
        skipsViewImages: frame.library.isBaked && !mesh.infiniteDistance,
        skipsIrradiance: defines("USEIRRADIANCEMAP") && frame.answers.lightsScene,
      });
    });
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

  override prepareDefinesBeforeAttributes(defines: MaterialDefines, scene: Scene): void {
    const frame = defines.isDirty ? surfaceBinderOf(scene)?.frame : undefined;
    if (frame && this._material.getClassName() === "StandardMaterial" && takesSkyLight(frame, this._material))
      needNormals(defines);
  }

  override prepareDefines(defines: MaterialDefines, scene: Scene, mesh: AbstractMesh): void {
    // Babylon calls this for every mesh in every frame, but reads the result only when it is about to compile.
    if (!defines.isDirty) return;
    const material = this._material;
    const frame = surfaceBinderOf(scene)?.frame;
    const savings = savingsOf(material, mesh);
    const own = defines as MaterialDefines & typeof DEFINES & { FOG: boolean; USEIRRADIANCEMAP: boolean };
    own.WELKIN = frame !== undefined && !savings.isLeftOut;
    if (frame && savings.skipsIrradiance) own.USEIRRADIANCEMAP = false;
    if (!frame || !own.WELKIN) return;
    own.WELKIN_LIBRARY = libraryOf(scene);
    own.WELKIN_KEY = mesh.lightSources.indexOf(frame.lights.key);
    own.WELKIN_PHYSICAL = "diffuseColor" in material ? frame.lights.physical.maskOf(mesh.lightSources) : 0;
    own.WELKIN_ROLE = roleOn(material, mesh);
    own.WELKIN_AMBIENT = takesSkyLight(frame, material);
    own.WELKIN_OWN_SKY = frame.world.isGlobe && frame.answers.lightsScene;
    own.WELKIN_SCAN = frame.world.isGlobe && own.WELKIN_ROLE === SurfaceRole.ordinary && isFromGltf(mesh);
    own.WELKIN_WEATHER =
      own.WELKIN_ROLE === SurfaceRole.ordinary && frame.library.fills("surface") && frame.answers.coversMesh(mesh);
    own.WELKIN_OWN_REFLECTION =
      (Reflect.get(material, "reflectionTexture") ?? scene.environmentTexture) !== scene.environmentTexture;
    own.WELKIN_SHARES_SAMPLER = savings.sharesSampler === true;
    own.WELKIN_SKIPS_VIEW_IMAGES = savings.skipsViewImages === true;
    own.FOG = false;
  }

  override hardBindForSubMesh(_buffer: unknown, scene: Scene, _engine: unknown, subMesh: SubMesh): void {
    surfaceBinderOf(scene)?.bind(subMesh.getMesh());
  }
}
