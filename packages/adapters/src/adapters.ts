// What is drawn with no material: particles, sprites, glow and outlines.

import type { IParticleSystem } from "@babylonjs/core/Particles/IParticleSystem.js";
import type { SubMesh } from "@babylonjs/core/Meshes/subMesh.js";
import type { SpriteManager } from "@babylonjs/core/Sprites/spriteManager.js";
import {
  particleEffects,
  recompileParticles,
  recompileSprites,
  spriteEffects,
  type EffectMaker,
} from "@welkin/babylon";
import { roleOfAlphaMode, SurfaceRole } from "@welkin/materials";
import { choices } from "./choices.ts";
import { editFogged } from "./edits.ts";
import type { Adapter } from "./effectPatch.ts";

const { additive, multiplying, ordinary } = SurfaceRole;

/** By a particle system's blend mode: one-one, standard, add and multiply. Multiply-add is drawn as two of those. */
const PARTICLE_ROLES = [additive, ordinary, additive, multiplying];

const roleDefine = (role: number): string => `#define WELKIN_ROLE ${role}`;

/** It takes the sky if it would take Babylon's fog, unless `attachSky` has said otherwise. */
const isFogged = (owner: object, takesFog: boolean): boolean =>
  choices.has(owner) ? choices.get(owner) === "attached" : takesFog;

export function particleAdapter(system: IParticleSystem): Adapter<number> {
  const isWanted = (): boolean => isFogged(system, Reflect.get(system, "applyFog") === true);
  return {
    maker: particleEffects(system),
    // The one other mode subtracts.
    defines: (blendMode) => (isWanted() ? roleDefine(PARTICLE_ROLES[blendMode] ?? additive) : undefined),
    edit: editFogged,
    stateOf: () => [system, isWanted()],
    recompile: () => recompileParticles(system),
  };
}

export function spriteAdapter(manager: SpriteManager): Adapter {
  const defines = (): string | undefined =>
    isFogged(manager, manager.fogEnabled) ? roleDefine(roleOfAlphaMode(manager.blendMode)) : undefined;
  return {
    maker: spriteEffects(manager),
    defines,
    edit: editFogged,
    stateOf: () => [manager, defines()],
    recompile: () => recompileSprites(manager),
  };
}

/** For what draws a mesh once more, with a shader of its own. It follows the mesh's switches for fog. */
export function redrawAdapter(maker: EffectMaker, edit: Adapter["edit"]): Adapter<SubMesh> {
  const isWanted = (subMesh: SubMesh): boolean => {
    const mesh = subMesh.getMesh();
    return mesh.applyFog && !mesh.infiniteDistance && subMesh.getMaterial()?.fogEnabled !== false;
  };
  return {
    maker,
    defines: (subMesh) => (isWanted(subMesh) ? roleDefine(ordinary) : undefined),
    edit,
    stateOf: (subMesh) => [subMesh, isWanted(subMesh)],
    // Babylon is in the middle of drawing the mesh, with an effect that this drops too.
    recompile: (subMesh) => queueMicrotask(() => (subMesh as SubMesh | undefined)?.resetDrawCache()),
  };
}
