// What each kind of thing that takes no material plugin needs in its effects.

import type { Material } from "@babylonjs/core/Materials/material.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { IParticleSystem } from "@babylonjs/core/Particles/IParticleSystem.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { SpriteManager } from "@babylonjs/core/Sprites/spriteManager.js";
import {
  materialEffects,
  particleEffects,
  recompileParticles,
  recompileSprites,
  spriteEffects,
  type EffectMaker,
} from "@welkin/babylon";
import { surfaceBinderOf } from "@welkin/core";
import { patchesFor, recompileMeshes, roleOfAlphaMode, roleOn, SurfaceRole, type EffectPatch } from "@welkin/materials";
import { editLit, editSplats, editUnlit } from "./edits.ts";

/** A material, a particle system, a sprite manager, or a mesh for its material. */
export type SkyTarget = Material | IParticleSystem | SpriteManager | AbstractMesh;

/** What makes effects, and what to change in them. */
interface Adapter {
  readonly scene: Scene;
  readonly maker: EffectMaker;
  readonly patch: EffectPatch;
  recompile(): void;
}

/** By a particle system's blend mode: one-one, standard and add. The others darken, and are left alone. */
const PARTICLE_ROLES = [SurfaceRole.additive, SurfaceRole.ordinary, SurfaceRole.additive];

const MATERIAL_EDITS: Readonly<Record<string, EffectPatch["edit"]>> = {
  TerrainMaterial: editLit,
  TriPlanarMaterial: editLit,
  WaterMaterial: editLit,
  GaussianSplattingMaterial: editSplats,
  ShaderMaterial: (code) => code,
};

/** Returns nothing for a material that takes the sky already. */
export function adapterFor(target: SkyTarget): Adapter | undefined {
  if ("spriteRenderer" in target) return spriteAdapter(target);
  if ("emitter" in target) return particleAdapter(target);
  return materialAdapter("subMeshes" in target || "material" in target ? (target as AbstractMesh).material : target);
}

function materialAdapter(material: Material | null): Adapter | undefined {
  if (material && patchesFor(material)) return undefined;
  const name = material?.getClassName() ?? "a mesh with no material";
  const edit = MATERIAL_EDITS[name];
  if (!material || !edit) {
    const kinds = `${Object.keys(MATERIAL_EDITS).join(", ")}, a particle system or a sprite manager`;
    throw new TypeError(`attachSky got ${name}; expected ${kinds}. For a node material, use addAtmosphere.`);
  }
  const scene = material.getScene();
  const isShader = name === "ShaderMaterial";
  const { shaderLanguage } = isShader ? (material as unknown as { options: Material }).options : material;
  if (scene.getEngine().isWebGPU && shaderLanguage !== ShaderLanguage.WGSL) {
    throw new TypeError(`attachSky got "${material.name}", which is in GLSL; expected ShaderLanguage.WGSL.`);
  }
  const defines = (mesh: AbstractMesh | undefined): string => {
    const frame = surfaceBinderOf(scene)?.frame;
    if (!frame || !mesh) return "";
    const key = mesh.lightSources.indexOf(frame.lights.key);
    const ambient = frame.answers.lightsScene && key >= 0 ? "#define WELKIN_AMBIENT" : "";
    return `#define WELKIN_ROLE ${roleOn(material, mesh)}\n#define WELKIN_KEY ${key}\n${ambient}`;
  };
  return { scene, maker: materialEffects(material), patch: { defines, edit }, recompile: () => recompileMeshes(scene) };
}

function particleAdapter(system: IParticleSystem): Adapter {
  const defines = (blendMode: number): string =>
    `#define WELKIN_ROLE ${PARTICLE_ROLES[blendMode] ?? SurfaceRole.optedOut}`;
  return {
    scene: system.getScene() as Scene,
    maker: particleEffects(system),
    patch: { defines, edit: editUnlit },
    recompile: () => recompileParticles(system),
  };
}

function spriteAdapter(manager: SpriteManager): Adapter {
  return {
    scene: manager.scene,
    maker: spriteEffects(manager),
    patch: { defines: () => `#define WELKIN_ROLE ${roleOfAlphaMode(manager.blendMode)}`, edit: editUnlit },
    recompile: () => recompileSprites(manager),
  };
}
