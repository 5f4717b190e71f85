import type { Material } from "@babylonjs/core/Materials/material.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { IParticleSystem } from "@babylonjs/core/Particles/IParticleSystem.js";
import type { SpriteManager } from "@babylonjs/core/Sprites/spriteManager.js";
import { patchesFor, registerIncludes } from "@welkin/materials";
import { checkTarget } from "./checkTarget.ts";
import { choices } from "./choices.ts";
import { isNodeMaterial } from "./materialAdapter.ts";
import { languageOf } from "./materialProblems.ts";

/** A material, a particle system, a sprite manager, or a mesh for its material. */
export type SkyTarget = Material | IParticleSystem | SpriteManager | AbstractMesh;

const handles = new WeakMap<object, object>();

/**
 * Has particles or sprites take their scene's sky whatever their own switches for fog say, and provides `#include<welkin>`
 * for a `ShaderMaterial` while its scene has no sky. Dispose the result to keep the sky off the target. A PBR or
 * standard material goes by its `fogEnabled` alone.
 */
export function attachSky(target: SkyTarget): { dispose(): void } {
  checkTarget(target);
  registerIncludes();
  const owner = "spriteRenderer" in target || "emitter" in target ? target : checkedMaterial(target);
  const handle = { dispose: () => void (handles.get(owner) === handle && choices.set(owner, "detached")) };
  handles.set(owner, handle);
  choices.set(owner, "attached");
  return handle;
}

function checkedMaterial(target: Material | AbstractMesh): Material {
  const material = "subMeshes" in target || "material" in target ? (target as AbstractMesh).material : target;
  if (!material || isNodeMaterial(material)) {
    const name = material?.getClassName() ?? "a mesh with no material";
    const kinds = "a material, a particle system or a sprite manager";
    throw new TypeError(`attachSky got ${name}; expected ${kinds}. For a node material, use addAtmosphere.`);
  }
  const isGlsl = languageOf(material) !== ShaderLanguage.WGSL;
  if (isGlsl && !patchesFor(material) && material.getScene().getEngine().isWebGPU)
    throw new TypeError(`attachSky got "${material.name}", which is in GLSL; expected ShaderLanguage.WGSL.`);
  return material;
}
