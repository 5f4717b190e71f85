import type { Scene } from "@babylonjs/core/scene.js";
import { hookEffects, type EffectChange, type EffectMaker, type Undo } from "@welkin/babylon";
import { SURFACE_TEXTURES, surfaceBinderOf } from "@welkin/core";
import { libraryOf } from "./library.ts";
import { hasSky, onSkyChanged } from "./skyChanges.ts";

/** A change to the effects of something that takes no material plugin. */
export interface EffectPatch {
  /** Lines of `#define`, given the arguments of the method that makes the effect. They also keep variants apart. */
  defines(...parameters: never[]): string;
  /** Edits a shader whose includes are expanded. */
  edit?(code: string, stage: string): string;
}

/** Patches every effect of a maker, and binds the sky to it. Nothing is wrapped while the scene has no sky. */
export function patchEffects(scene: Scene, maker: EffectMaker, patch: EffectPatch): Undo {
  let hook: Undo | undefined;
  const hookWhile = (isWanted: boolean): void => {
    hook?.dispose();
    hook = isWanted ? hookEffects(scene.getEngine(), maker, (given) => changeOf(scene, patch, given)) : undefined;
  };
  const observer = onSkyChanged(scene).add(() => hookWhile(hasSky(scene)));
  hookWhile(hasSky(scene));
  return {
    dispose: () => {
      observer.remove();
      hookWhile(false);
    },
  };
}

function changeOf(scene: Scene, patch: EffectPatch, parameters: unknown[]): EffectChange {
  return {
    // An engine shares effects among its scenes, but this one binds a single scene's sky.
    defines: [
      "#define WELKIN",
      `#define WELKIN_LIBRARY ${libraryOf(scene)}`,
      `#define WELKIN_SCENE ${scene.uniqueId}`,
      patch.defines(...(parameters as never[])),
    ].join("\n"),
    samplers: SURFACE_TEXTURES,
    edit: (code, stage) => patch.edit?.(code, stage) ?? code,
    adopt: (effect) => {
      if (effect.onBindObservable.observers.some((observer) => observer.scope === scene)) return;
      effect.onBindObservable.add(() => surfaceBinderOf(scene)?.bind(), undefined, false, scene);
    },
  };
}
