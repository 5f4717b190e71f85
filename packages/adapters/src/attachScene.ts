import type { Material } from "@babylonjs/core/Materials/material.js";
import type { Observable } from "@babylonjs/core/Misc/observable.js";
import type { SpriteManager } from "@babylonjs/core/Sprites/spriteManager.js";
import { glowEffects, glowLayersOf, imageProcessingDefines, outlineEffects, outlineRendererOf } from "@welkin/babylon";
import type { SceneFrame } from "@welkin/core";
import { attachMaterials, libraryOf } from "@welkin/materials";
import { particleAdapter, redrawAdapter, spriteAdapter } from "./adapters.ts";
import { editFogged, editGlow } from "./edits.ts";
import { patchEffects, type Adapter } from "./effectPatch.ts";
import { materialAdapter } from "./materialAdapter.ts";
import { materialProblems } from "./materialProblems.ts";

/** Makes all that a scene draws, now or later, take its sky for as long as that lasts. */
export function attachScene(frame: SceneFrame): void {
  const { scene, arena } = frame;
  const patches = new Map<object, Record<"end" | "recompile", () => void>>();
  let [revision, skyState, imageState] = [0, 0, ""];

  const attach = <Owner extends object>(owner: Owner, adapterOf: (owner: Owner) => Adapter): void => {
    if (patches.has(owner)) return;
    const adapter = adapterOf(owner);
    const patch = patchEffects(frame, adapter, () => revision);
    const end = (): void => {
      patches.delete(owner);
      observer?.remove(true);
      patch.dispose();
    };
    const observer = (owner as { onDisposeObservable?: Observable<unknown> }).onDisposeObservable?.add(end);
    patches.set(owner, { end, recompile: () => adapter.recompile() });
  };
  const adapt = (material: Material): void => {
    if (material.getClassName() !== "MultiMaterial") attach(material, (each) => materialAdapter(frame, each));
  };
  const glowAdapter = (layer: object): Adapter => redrawAdapter(glowEffects(layer), editGlow);
  const outlineAdapter = (renderer: object): Adapter => redrawAdapter(outlineEffects(renderer), editFogged);

  /** Nothing announces these in time. */
  const catchUp = (): void => {
    for (const system of scene.particleSystems) attach(system, particleAdapter);
    for (const manager of scene.spriteManagers ?? [])
      if ("spriteRenderer" in manager) attach(manager as SpriteManager, spriteAdapter);
    for (const layer of glowLayersOf(scene)) attach(layer, glowAdapter);
    const outlines = outlineRendererOf(scene);
    if (outlines) attach(outlines, outlineAdapter);

    const state = 2 * libraryOf(scene) + Number(frame.answers.lightsScene);
    if (state !== skyState) [revision, skyState] = [revision + 1, state];
  };
  const configuration = scene.imageProcessingConfiguration;
  /** Babylon announces a new exposure too, which needs no new shader. */
  const followImageProcessing = (): void => {
    const state = `${configuration.applyByPostProcess} ${imageProcessingDefines(configuration)}`;
    if (state !== imageState) [revision, imageState] = [revision + 1, state];
  };

  arena.own({
    dispose: () => {
      for (const { end, recompile } of [...patches.values()]) {
        end();
        recompile();
      }
    },
  });
  attachMaterials(frame, adapt);
  catchUp();
  followImageProcessing();
  const observers = [
    scene.onBeforeRenderObservable.add(catchUp),
    configuration.onUpdateParameters.add(followImageProcessing),
  ];
  arena.own({ dispose: () => observers.forEach((observer) => observer.remove()) });
  frame.diagnosis.checks.push(() => materialProblems(scene));
}
