// Where each kind of thing that takes no material plugin makes its effects, and how to have it make them again.

import type { DrawWrapper } from "@babylonjs/core/Materials/drawWrapper.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import type { IParticleSystem } from "@babylonjs/core/Particles/IParticleSystem.js";
import type { SpriteManager } from "@babylonjs/core/Sprites/spriteManager.js";
import type { EffectMaker } from "./effectHook.ts";
import { has } from "./misses.ts";

/** Its method's first argument is the mesh. */
export function materialEffects(material: Material): EffectMaker {
  const kind = material.getClassName();
  return { owner: material, kind, method: kind === "ShaderMaterial" ? "isReady" : "isReadyForSubMesh" };
}

/** Its method's first argument is the blend mode. */
export function particleEffects(system: IParticleSystem): EffectMaker {
  return { owner: system, kind: system.getClassName(), method: "_getWrapper" };
}

export function spriteEffects({ spriteRenderer }: SpriteManager): EffectMaker {
  return { owner: spriteRenderer, kind: "SpriteRenderer", method: "_getDrawCache" };
}

export function recompileParticles(system: IParticleSystem): void {
  if (!has(system, system.getClassName(), "_drawWrappers", "particles miss a sky that comes or goes")) return;
  // A system makes a new effect only when its own defines differ from those that it has kept.
  const { _drawWrappers } = system as unknown as { _drawWrappers: DrawWrapper[][] };
  for (const wrapper of _drawWrappers.flat()) if (wrapper) wrapper.defines = null;
}

export function recompileSprites({ spriteRenderer }: SpriteManager): void {
  if (!has(spriteRenderer, "SpriteRenderer", "_createEffects", "sprites miss a sky that comes or goes")) return;
  (spriteRenderer as unknown as { _createEffects(): void })._createEffects();
}
