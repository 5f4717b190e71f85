import type { Effect } from "@babylonjs/core/Materials/effect.js";
import {
  hookEffects,
  IMAGE_PROCESSING_PREFIX,
  IMAGE_PROCESSING_SAMPLER,
  imageProcessingDefines,
  whenCompiled,
  type EffectChange,
  type EffectMaker,
  type EffectRequest,
  type Undo,
} from "@welkin/babylon";
import { SURFACE_TEXTURES, surfaceBinderOf, type SceneFrame } from "@welkin/core";
import { libraryOf } from "@welkin/materials";

/**
 * How something that takes no material plugin gets the sky. Its methods get the first argument of the method that makes
 * its effects.
 */
export interface Adapter<Argument = never> {
  readonly maker: EffectMaker;
  /** Lines of `#define`, or nothing to leave the effect alone. */
  defines(argument: Argument): string | undefined;
  /** Edits a shader whose includes are expanded. */
  edit(code: string, stage: string, shader: string | undefined): string;
  /** What an effect is kept for, and all about that which the defines depend on. Babylon knows nothing of either. */
  stateOf(argument: Argument): readonly [subject: object, state: unknown];
  /** Has the effects made again: those of one subject, or else all. */
  recompile(subject?: object): void;
  adopt?(effect: Effect, argument: Argument): void;
}

/** Patches every effect of an adapter's maker, until the result is disposed. `revision` outdates them all. */
export function patchEffects(frame: SceneFrame, adapter: Adapter, revision: () => number): Undo {
  const known = new WeakMap<object, readonly [state: unknown, revision: number]>();
  const follow = ([argument]: unknown[]): void => {
    const [subject, state] = adapter.stateOf(argument as never);
    const last = known.get(subject);
    if (last && last[0] === state && last[1] === revision()) return;
    known.set(subject, [state, revision()]);
    adapter.recompile(subject);
  };
  return hookEffects(frame.gpu.engine, adapter.maker, (request) => changeOf(frame, adapter, request), follow);
}

function changeOf({ scene }: SceneFrame, adapter: Adapter, request: EffectRequest): EffectChange | undefined {
  const argument = request.parameters[0] as never;
  const own = adapter.defines(argument);
  if (own === undefined) return undefined;
  const configuration = scene.imageProcessingConfiguration;
  const toneMapping = /#define IMAGEPROCESSING\b/.test(request.defines) ? "" : imageProcessingDefines(configuration);
  return {
    defines: [
      "#define WELKIN",
      `#define WELKIN_LIBRARY ${libraryOf(scene)}`,
      // An engine shares effects among its scenes, but this one binds a single scene's sky.
      `#define WELKIN_SCENE ${scene.uniqueId}`,
      configuration.applyByPostProcess ? "#define WELKIN_LINEAR_TARGET" : "",
      toneMapping && `#define WELKIN_TONE_MAPS\n${toneMapping}`,
      own,
    ].join("\n"),
    samplers: [...SURFACE_TEXTURES, IMAGE_PROCESSING_SAMPLER],
    edit: (code, stage) => adapter.edit(code, stage, request.shader),
    adopt: (effect) => {
      whenCompiled(effect, () => bindSky(effect, scene));
      adapter.adopt?.(effect, argument);
    },
  };
}

const bound = new WeakSet<Effect>();

/** A shader in which no edit found its place reads nothing, and must not make its pass ask for a view. */
function bindSky(effect: Effect, scene: SceneFrame["scene"]): void {
  if (bound.has(effect) || !readsSky(effect)) return;
  bound.add(effect);
  const toneMaps = effect.fragmentSourceCode.includes(`fn ${IMAGE_PROCESSING_PREFIX}`);
  effect.onBindObservable.add(() => {
    surfaceBinderOf(scene)?.bind();
    if (toneMaps) scene.imageProcessingConfiguration.bind(effect);
  });
}

/** Of a compiled effect. */
export function readsSky(effect: Effect): boolean {
  return bound.has(effect) || (effect.vertexSourceCode + effect.fragmentSourceCode).includes("welkinAtlas");
}
