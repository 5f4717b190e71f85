// Babylon has no hook into the effects of something that takes no material plugin. So the method that makes them is
// wrapped to say who is at work, and the engine's `createEffect` to act on that.

import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import type { Effect, IEffectCreationOptions } from "@babylonjs/core/Materials/effect.js";
import { lease } from "./lease.ts";
import { wrapMethod, type Undo } from "./wrapMember.ts";

/** The method of `owner`, an instance of Babylon's class `kind`, in which it makes its effects. */
export interface EffectMaker {
  readonly owner: object;
  readonly kind: string;
  readonly method: string;
}

/** What to change in one effect. */
export interface EffectChange {
  /** Lines of `#define`. They also keep variants apart. */
  readonly defines: string;
  readonly samplers: readonly string[];
  /** Edits a shader whose includes are expanded. */
  edit(code: string, stage: string): string;
  /** Gets the effect, which may be one that the engine had already. */
  adopt(effect: Effect): void;
}

/** Given the arguments of the maker's method. */
export type ChangeFor = (parameters: unknown[]) => EffectChange;

type CreateEffect = Parameters<AbstractEngine["createEffect"]>;

/** The maker that is at work, and the arguments of its method. */
let making: { readonly changeFor: ChangeFor; readonly parameters: unknown[] } | undefined;

/** Changes every effect that a maker makes until the result is disposed. Other callers pass through untouched. */
export function hookEffects(engine: AbstractEngine, { owner, kind, method }: EffectMaker, changeFor: ChangeFor): Undo {
  const engineHook = lease(engine, () => hookEngine(engine));
  const makerHook = wrapMethod(owner, kind, method, "the sky does not reach its shaders", (proceed, parameters) => {
    const outer = making;
    making = { changeFor, parameters };
    try {
      return proceed(...parameters);
    } finally {
      making = outer;
    }
  });
  return {
    dispose: () => {
      makerHook.dispose();
      engineHook.dispose();
    },
  };
}

function hookEngine(engine: AbstractEngine): Undo {
  const loss = "neither attachSky nor the lighting of node materials takes the sky";
  return wrapMethod<CreateEffect>(engine, "AbstractEngine", "createEffect", loss, (proceed, [name, given, ...rest]) => {
    // The makers all pass options. A list of attributes comes from something that they wait for, such as a texture.
    if (!making || Array.isArray(given)) return proceed(name, given, ...rest);
    const change = making.changeFor(making.parameters);
    const effect = proceed(name, changed(given, change), ...rest) as Effect;
    change.adopt(effect);
    return effect;
  });
}

function changed(given: IEffectCreationOptions, change: EffectChange): IEffectCreationOptions {
  return {
    ...given,
    defines: `${given.defines}\n${change.defines}`,
    samplers: [...new Set([...given.samplers, ...change.samplers])],
    processCodeAfterIncludes: (stage, code, defines) =>
      change.edit(given.processCodeAfterIncludes?.(stage, code, defines) ?? code, stage),
  };
}
