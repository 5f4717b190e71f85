import type { Material } from "@babylonjs/core/Materials/material.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import type { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.js";
import type { Scene } from "@babylonjs/core/scene.js";
import { isSkybox, type Problem } from "@welkin/core";
import { budgetProblemOf } from "@welkin/materials";
import { choices } from "./choices.ts";
import { isNodeMaterial, unreached } from "./materialAdapter.ts";
import { takesSky } from "./nodeEdits.ts";

const OR_ACCEPT = "To leave it as it is, set its fogEnabled to false.";

/** On WebGPU a `ShaderMaterial` says WGSL whatever it is in. Its options tell, and it is GLSL unless they do. */
export function languageOf(material: Material): ShaderLanguage | undefined {
  return ("shaderPath" in material ? (material as ShaderMaterial).options : material).shaderLanguage;
}

/** The materials on the scene's meshes that the sky does not reach, though nothing says that it should not. */
export function materialProblems(scene: Scene): Problem[] {
  const found = new Map<Material, Problem>();
  for (const mesh of scene.meshes) {
    if (!mesh.material || !mesh.applyFog || isSkybox(mesh)) continue;
    const { subMaterials = [mesh.material] } = mesh.material as { subMaterials?: (Material | null)[] };
    for (const material of subMaterials) {
      if (!material?.fogEnabled || found.has(material) || choices.get(material) === "detached") continue;
      const problem = budgetProblemOf(material, mesh) ?? reachProblemOf(material);
      if (problem) found.set(material, problem);
    }
  }
  return [...found.values()];
}

function reachProblemOf(material: Material): Problem | undefined {
  const named = (cause: string, remedy: string): Problem => ({
    problem: `The material "${material.name}" takes no air, clouds or fog, as ${cause}.`,
    remedy: `${remedy} ${OR_ACCEPT}`,
    object: material,
  });
  const addBlock = "Call addAtmosphere(material), from babylon-welkin/nodes.";
  if (languageOf(material) !== ShaderLanguage.WGSL)
    return named("it is in GLSL", isNodeMaterial(material) ? addBlock : "Write it in WGSL, or use a stock material.");
  if (isNodeMaterial(material))
    return takesSky(material) || material.attachedBlocks.length === 0
      ? undefined
      : named("it has no block for fog", addBlock);
  if (!unreached.has(material)) return undefined;
  return named("its shader has no fog", "Give it #include<welkin>, and pass its color through applyAtmosphere.");
}
