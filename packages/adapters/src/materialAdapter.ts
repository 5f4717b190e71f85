import type { Material } from "@babylonjs/core/Materials/material.js";
import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { materialEffects, recompileMaterial, recompileMesh, whenCompiled } from "@welkin/babylon";
import type { SceneFrame } from "@welkin/core";
import { keepInBudget, roleOfAlphaMode, roleOn, savingsOf, takesSkyLight } from "@welkin/materials";
import { choices } from "./choices.ts";
import { editFogged, editSplats } from "./edits.ts";
import { readsSky, type Adapter } from "./effectPatch.ts";
import { editNodes, nodeDefines, takesSky } from "./nodeEdits.ts";

/** Materials whose last shader had no place for the sky. */
export const unreached = new WeakSet<Material>();

export const isNodeMaterial = (material: Material): material is NodeMaterial => "attachedBlocks" in material;

/** For any material that is not a stock one. Edges draw with one, and give it no mesh. */
export function materialAdapter(frame: SceneFrame, material: Material): Adapter<AbstractMesh | undefined> {
  const roleOf = (mesh: AbstractMesh | undefined): number =>
    mesh ? roleOn(material, mesh) : roleOfAlphaMode(material.alphaMode);
  const keyOf = (mesh: AbstractMesh | undefined): number => mesh?.lightSources.indexOf(frame.lights.key) ?? -1;
  const physicalOf = (mesh: AbstractMesh | undefined): number => frame.lights.physical.maskOf(mesh?.lightSources ?? []);
  return {
    maker: materialEffects(material),
    defines: (mesh) => {
      if (choices.get(material) === "detached" || savingsOf(material, mesh).isLeftOut) return undefined;
      if (isNodeMaterial(material)) return mesh && takesSky(material) ? nodeDefines(frame, material, mesh) : undefined;
      const ambient = takesSkyLight(frame, material) ? "#define WELKIN_AMBIENT" : "";
      return `#define WELKIN_ROLE ${roleOf(mesh)}\n#define WELKIN_KEY ${keyOf(mesh)}\n#define WELKIN_PHYSICAL ${physicalOf(mesh)}\n${ambient}`;
    },
    edit: (code, stage, shader) => {
      if (isNodeMaterial(material)) return editNodes(material, code, stage);
      return shader === "gaussianSplatting" ? editSplats(code, stage) : editFogged(code, stage, shader);
    },
    stateOf: (mesh) => [
      mesh ?? material,
      `${roleOf(mesh)} ${keyOf(mesh)} ${physicalOf(mesh)} ${choices.get(material)} ${savingsOf(material, mesh).isLeftOut}`,
    ],
    recompile: (subject) => {
      recompileMaterial(material);
      if (subject && subject !== material) recompileMesh(subject as AbstractMesh);
    },
    adopt: (effect, mesh) => {
      if (mesh) keepInBudget(frame, effect, material, mesh);
      whenCompiled(effect, () => (readsSky(effect) ? unreached.delete(material) : unreached.add(material)));
    },
  };
}
