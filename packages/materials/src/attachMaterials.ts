import { Material } from "@babylonjs/core/Materials/material.js";
import { MaterialPluginEvent } from "@babylonjs/core/Materials/materialPluginEvent.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { recompileMesh } from "@welkin/babylon";
import type { SceneFrame } from "@welkin/core";
import { addLibrary, removeLibrary } from "./library.ts";
import { patchesFor } from "./shaderPatches.ts";
import { SkyMaterialPlugin } from "./skyMaterialPlugin.ts";

/**
 * Makes the scene's stock materials, present and future, read its sky for as long as that lasts. `adapt` gets every
 * other material.
 */
export function attachMaterials(frame: SceneFrame, adapt: (material: Material) => void): void {
  const { scene, arena } = frame;
  const attach = (material: Material): void => {
    if (material.getScene() !== scene) return;
    if (!patchesFor(material)) return adapt(material);
    const isNew = !material.pluginManager?.getPlugin(SkyMaterialPlugin.NAME);
    if (isNew && material.shaderLanguage === ShaderLanguage.WGSL) new SkyMaterialPlugin(material);
  };
  const recompile = (): void => scene.meshes.forEach(recompileMesh);
  let hasIndoors = false;
  addLibrary(frame, hasIndoors);
  scene.materials.forEach(attach);
  recompile();

  const observers = [
    // The scene's own observable comes a tick late, by when the material may have been drawn.
    Material.OnEventObservable.add(attach, MaterialPluginEvent.Created),
    // But only that tells of one that waited in an asset container while the sky was made.
    scene.onNewMaterialAddedObservable.add(attach),
    scene.onBeforeRenderObservable.add(() => {
      if (hasIndoors || !frame.answers.hasIndoors) return;
      addLibrary(frame, (hasIndoors = true));
      recompile();
    }),
  ];
  arena.own({
    dispose: () => {
      for (const observer of observers) observer.remove();
      removeLibrary(scene);
      recompile();
    },
  });
}
