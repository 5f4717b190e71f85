// What a node material knows of its graph and does not publish.

import type { Light } from "@babylonjs/core/Lights/light.js";
import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import type { NodeMaterialBlock } from "@babylonjs/core/Materials/Node/nodeMaterialBlock.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { has } from "../misses.ts";

/** As much of `LightBlock` and `PBRMetallicRoughnessBlock` as is read here. */
interface LightingBlock extends NodeMaterialBlock {
  readonly light?: Light | null;
  readonly _lightId?: number;
}

export function vertexOutputsOf(material: NodeMaterial): NodeMaterialBlock[] {
  return outputsOf(material, "_vertexOutputNodes", "VertexOutputBlock");
}

export function fragmentOutputsOf(material: NodeMaterial): NodeMaterialBlock[] {
  return outputsOf(material, "_fragmentOutputNodes", "FragmentOutputBlock");
}

/** A material lists its blocks in public only from its first build. */
function outputsOf(
  material: NodeMaterial,
  member: "_vertexOutputNodes" | "_fragmentOutputNodes",
  className: string,
): NodeMaterialBlock[] {
  const isListed = has(material, "NodeMaterial", member, "a material must be built before it takes Welkin's blocks");
  return (isListed ? material[member] : material.attachedBlocks).filter((block) => block.getClassName() === className);
}

/** Whether a block defined `name` in the fragment shader of the material's last build. */
export function hasDefinition(material: NodeMaterial, name: string): boolean {
  const loss = "lighting blocks do not take the sky";
  if (!has(material, "NodeMaterial", "_fragmentCompilationState", loss)) return false;
  const built = material as unknown as { _fragmentCompilationState: { functions: object } | null };
  return name in (built._fragmentCompilationState?.functions ?? {});
}

/** The number that a light has in a built material's shader for a mesh, or -1. */
export function lightIndexIn(material: NodeMaterial, mesh: AbstractMesh, light: Light): number {
  const outputs = fragmentOutputsOf(material);
  const given = material.attachedBlocks.filter(
    (block: LightingBlock) =>
      /^(Light|PBRMetallicRoughness)Block$/.test(block.getClassName()) &&
      block.light &&
      outputs.some((output) => block.isAnAncestorOf(output)),
  ) as LightingBlock[];
  if (given.length === 0) return mesh.lightSources.indexOf(light);
  // A block that is given a light numbers it by itself.
  const block = given.find((each) => each.light === light);
  const loss = "clouds cast no shadows on a lighting block that is given the sun";
  return block && has(block, block.getClassName(), "_lightId", loss) ? block._lightId! : -1;
}
