import { Material } from "@babylonjs/core/Materials/material.js";
import { MaterialPluginEvent } from "@babylonjs/core/Materials/materialPluginEvent.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import type { SceneFrame } from "@welkin/core";
import { addLibrary } from "./library.ts";
import { patchesFor } from "./shaderPatches.ts";
import { setHasSky } from "./skyChanges.ts";
import { SkyMaterialPlugin } from "./skyMaterialPlugin.ts";

/** Makes the scene's stock materials, present and future, read its sky until the result is disposed. */
export function attachMaterials(frame: SceneFrame): { dispose(): void } {
  const { scene } = frame;
  const library = addLibrary(frame);
  const attach = (material: Material): void => {
    const fits =
      patchesFor(material) && material.getScene() === scene && material.shaderLanguage === ShaderLanguage.WGSL;
    if (fits && !material.pluginManager?.getPlugin(SkyMaterialPlugin.NAME)) new SkyMaterialPlugin(material);
  };
  scene.materials.forEach(attach);
  // The scene's own observable comes a tick late, by when the material may have been drawn.
  const observer = Material.OnEventObservable.add(attach, MaterialPluginEvent.Created);
  setHasSky(scene, true);
  return {
    dispose: () => {
      observer.remove();
      library.dispose();
      setHasSky(scene, false);
    },
  };
}
