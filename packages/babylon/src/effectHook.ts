// Babylon has no hook into the effects of something that takes no material plugin. So the method that makes them is
// wrapped to say who is at work, and the engine's `createEffect` to act on that.

import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import type { Effect, IEffectCreationOptions } from "@babylonjs/core/Materials/effect.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { lease } from "./lease.ts";
import { wrapMethod, type Undo } from "./wrapMember.ts";

/** The method of `owner`, an instance of Babylon's class `kind`, in which it makes its effects. */
export interface EffectMaker {
  readonly owner: object;
  readonly kind: string;
  readonly method: string;
  /** The name of its shader, if it passes a list of attributes and not options. */
  readonly shader?: string;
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

/** A WGSL effect that a maker asks for. */
export interface EffectRequest {
  /** The arguments of the maker's method. */
  readonly parameters: unknown[];
  /** Its name in Babylon's store, if it has one. */
  readonly shader: string | undefined;
  readonly defines: string;
}

/** Returns nothing to leave an effect as it is. */
export type ChangeFor = (request: EffectRequest) => EffectChange | undefined;

type CreateEffect = Parameters<AbstractEngine["createEffect"]>;

/** The maker that is at work, and the arguments of its method. */
let making: { readonly maker: EffectMaker; readonly changeFor: ChangeFor; readonly parameters: unknown[] } | undefined;

/**
 * Changes every effect that a maker makes until the result is disposed. Other callers pass through untouched. `onCall`
 * runs ahead of the maker's method, which Babylon calls for every draw.
 */
export function hookEffects(
  engine: AbstractEngine,
  maker: EffectMaker,
  changeFor: ChangeFor,
  onCall?: (parameters: unknown[]) => void,
): Undo {
  const { owner, kind, method } = maker;
  const engineHook = lease(engine, () => hookEngine(engine));
  const makerHook = wrapMethod(owner, kind, method, "the sky does not reach its shaders", (proceed, parameters) => {
    onCall?.(parameters);
    const outer = making;
    making = { maker, changeFor, parameters };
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
  const loss = "only PBR and standard materials take the sky";
  return wrapMethod<CreateEffect>(engine, "AbstractEngine", "createEffect", loss, (proceed, call) => {
    const [name, given] = call;
    const shader = typeof name === "string" ? name : name.fragment;
    // Any other list of attributes comes from something that the maker waits for, such as a texture.
    const options = !Array.isArray(given) ? given : shader && shader === making?.maker.shader && optionsOf(call);
    if (!making || !options || options.shaderLanguage !== ShaderLanguage.WGSL) return proceed(...call);
    const change = making.changeFor({ parameters: making.parameters, shader, defines: String(options.defines) });
    if (!change) return proceed(...call);
    const effect = proceed(name, changed(options, change), engine) as Effect;
    change.adopt(effect);
    return effect;
  });
}

function optionsOf(call: CreateEffect): IEffectCreationOptions {
  const keys = "attributes uniformsNames samplers defines fallbacks onCompiled onError indexParameters shaderLanguage";
  const names = [...keys.split(" "), "extraInitializationsAsync"];
  const options: object = Object.fromEntries(names.map((name, index) => [name, call[index + 1] as unknown]));
  return options as IEffectCreationOptions;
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
