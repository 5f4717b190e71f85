import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import type { IEffectCreationOptions } from "@babylonjs/core/Materials/effect.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { SURFACE_TEXTURES, surfaceBinderOf } from "@welkin/core";

/** A change to the effects of something that takes no material plugin. */
export interface EffectPatch {
  /** Lines of `#define`, given the arguments of the method that makes the effect. They also keep variants apart. */
  defines(...parameters: never[]): string;
  /** Edits a shader whose includes are expanded. */
  edit?(code: string, stage: string): string;
}

type Method = (this: unknown, ...parameters: unknown[]) => unknown;

const hookedEngines = new WeakSet<AbstractEngine>();
/** What is making an effect at this moment. */
const making: { scene?: Scene; patch?: EffectPatch; parameters: unknown[] } = { parameters: [] };

/**
 * Patches every effect that a method of `owner` makes while the scene has a sky, and binds the sky to it. Babylon has
 * no hook for that, so the method and the engine's `createEffect` are wrapped. Other callers pass through untouched.
 */
export function patchEffects(scene: Scene, owner: object, method: string, patch: EffectPatch): { dispose(): void } {
  hookEngine(scene.getEngine());
  const methods = owner as Record<string, Method>;
  const original = methods[method] as Method;
  methods[method] = function (...parameters) {
    making.scene = scene;
    making.patch = patch;
    making.parameters = parameters;
    try {
      return original.apply(this, parameters);
    } finally {
      making.scene = making.patch = undefined;
    }
  };
  return { dispose: () => void (methods[method] = original) };
}

function hookEngine(engine: AbstractEngine): void {
  if (hookedEngines.has(engine)) return;
  hookedEngines.add(engine);
  const createEffect = engine.createEffect.bind(engine);
  engine.createEffect = (name, given, ...rest) => {
    const { scene, patch, parameters } = making;
    if (!scene || !patch || !surfaceBinderOf(scene) || Array.isArray(given)) return createEffect(name, given, ...rest);
    const options: IEffectCreationOptions = {
      ...given,
      // An engine shares effects among its scenes, but this one binds a single scene's sky.
      defines: `${given.defines}\n#define WELKIN\n#define WELKIN_SCENE ${scene.uniqueId}\n${patch.defines(...(parameters as never[]))}`,
      samplers: [...new Set([...given.samplers, ...SURFACE_TEXTURES])],
      processCodeAfterIncludes: (stage, code, defines) => {
        const processed = given.processCodeAfterIncludes?.(stage, code, defines) ?? code;
        return patch.edit?.(processed, stage) ?? processed;
      },
    };
    const effect = createEffect(name, options, ...rest);
    if (!effect.onBindObservable.observers.some((observer) => observer.scope === scene)) {
      effect.onBindObservable.add(() => surfaceBinderOf(scene)?.bind(effect), undefined, false, scene);
    }
    return effect;
  };
}
