// Where each kind of thing that takes no material plugin makes its effects, and how to have it make them again.

import type { DrawWrapper } from "@babylonjs/core/Materials/drawWrapper.js";
import type { Material } from "@babylonjs/core/Materials/material.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { IParticleSystem } from "@babylonjs/core/Particles/IParticleSystem.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { SpriteManager } from "@babylonjs/core/Sprites/spriteManager.js";
import type { EffectMaker } from "./effectHook.ts";
import { has } from "./misses.ts";

/** Its method's first argument is the mesh. */
export function materialEffects(material: Material): EffectMaker {
  const kind = material.getClassName();
  // A `ShaderMaterial`, or a class that extends it, is asked both ways and answers in the one.
  return { owner: material, kind, method: "shaderPath" in material ? "isReady" : "isReadyForSubMesh" };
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

/** Its method's first argument is the submesh, as is that of the next. */
export function glowEffects(layer: object): EffectMaker {
  return { owner: layer, kind: "ThinEffectLayer", method: "_internalIsSubMeshReady", shader: "glowMapGeneration" };
}

export function outlineEffects(renderer: object): EffectMaker {
  return { owner: renderer, kind: "OutlineRenderer", method: "isReady" };
}

/** What draws the glow of the scene's glow layers, and of its frame graph's. */
export function glowLayersOf({ effectLayers, frameGraph }: Scene): object[] {
  const layers: object[] = [];
  // A scene has the list once it has had a layer.
  for (const layer of (effectLayers as Scene["effectLayers"] | undefined) ?? []) {
    if (
      layer.getEffectName() === "GlowLayer" &&
      has(layer, "EffectLayer", "_thinEffectLayer", "glow shows through fog")
    )
      layers.push(Reflect.get(layer, "_thinEffectLayer") as object);
  }
  for (const task of frameGraph?.tasks ?? [])
    if (task.getClassName() === "FrameGraphGlowLayerTask") layers.push(Reflect.get(task, "layer") as object);
  return layers;
}

/** The public getter would make one. */
export function outlineRendererOf(scene: Scene): object | undefined {
  return Reflect.get(scene, "_outlineRenderer");
}

/** Drops a mesh's effects, even if it or its material is frozen. */
export function recompileMesh(mesh: AbstractMesh): void {
  mesh.resetDrawCache();
  const edges = mesh.edgesRenderer as { _drawWrapper?: DrawWrapper } | null | undefined;
  if (edges && has(edges, "EdgesRenderer", "_drawWrapper", "edges fail when a sky goes")) forget(edges._drawWrapper!);
  // A frozen mesh asks its material for an effect only if that is another than the one it last drew with.
  if (mesh.getClassName() !== "Mesh" && !("_internalMeshDataInfo" in mesh)) return;
  if (!has(mesh, "Mesh", "_internalMeshDataInfo", "frozen meshes vanish when a sky comes or goes")) return;
  (
    mesh as unknown as { _internalMeshDataInfo: { _effectiveMaterial: unknown } }
  )._internalMeshDataInfo._effectiveMaterial = null;
}

/** Drops the effect that a material keeps for all its meshes, as that of lines and edges does. */
export function recompileMaterial(material: Material): void {
  if (!has(material, "Material", "_getDrawWrapper", "lines miss a sky that comes or goes")) return;
  forget(material._getDrawWrapper());
}

function forget(wrapper: DrawWrapper): void {
  Object.assign(wrapper, { defines: null, _wasPreviouslyReady: false });
}
