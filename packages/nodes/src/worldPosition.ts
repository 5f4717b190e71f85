import { InputBlock } from "@babylonjs/core/Materials/Node/Blocks/Input/inputBlock.js";
import { TransformBlock } from "@babylonjs/core/Materials/Node/Blocks/transformBlock.js";
import { NodeMaterialSystemValues } from "@babylonjs/core/Materials/Node/Enums/nodeMaterialSystemValues.js";
import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import type { NodeMaterialBlock } from "@babylonjs/core/Materials/Node/nodeMaterialBlock.js";
import type { NodeMaterialConnectionPoint } from "@babylonjs/core/Materials/Node/nodeMaterialBlockConnectionPoint.js";
import { vertexOutputsOf } from "@welkin/babylon";

/** Connects an input to the world position that the material draws with, bones and instances included, or makes one. */
export function connectWorldPosition(material: NodeMaterial, input: NodeMaterialConnectionPoint): void {
  const projection = [...vertexOutputsOf(material), ...material.attachedBlocks]
    .flatMap((block) => [block, block.inputs[0]?.sourceBlock])
    .find(isProjection);
  (projection?.vector.connectedPoint ?? newWorldPosition()).connectTo(input);
}

function isProjection(block: NodeMaterialBlock | null | undefined): block is TransformBlock {
  const matrix = block instanceof TransformBlock ? block.transform.connectInputBlock : null;
  return matrix?.systemValue === NodeMaterialSystemValues.ViewProjection;
}

function newWorldPosition(): NodeMaterialConnectionPoint {
  const transform = new TransformBlock("world position");
  new InputBlock("position").setAsAttribute("position").output.connectTo(transform.vector);
  new InputBlock("world").setAsSystemValue(NodeMaterialSystemValues.World).output.connectTo(transform.transform);
  return transform.output;
}
