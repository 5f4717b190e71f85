import type { ImageProcessingBlock } from "@babylonjs/core/Materials/Node/Blocks/Fragment/imageProcessingBlock.js";
import type { FragmentOutputBlock } from "@babylonjs/core/Materials/Node/Blocks/Fragment/fragmentOutputBlock.js";
import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { ApplyAtmosphereBlock } from "./applyBlocks.ts";

/** Puts an `ApplyAtmosphereBlock` last in a node material's color, unless it has one, and builds it. Returns the block. */
export function addAtmosphere(material: NodeMaterial): ApplyAtmosphereBlock {
  const existing = material.getBlockByPredicate(
    (block) => block instanceof ApplyAtmosphereBlock && block.output.hasEndpoints,
  );
  if (existing) return existing as ApplyAtmosphereBlock;

  const output = material._fragmentOutputNodes.find((block) => block.getClassName() === "FragmentOutputBlock") as
    FragmentOutputBlock | undefined;
  let input = output?.rgba.isConnected ? output.rgba : output?.rgb;
  const toneMapping =
    input?.sourceBlock?.getClassName() === "ImageProcessingBlock"
      ? (input.sourceBlock as ImageProcessingBlock)
      : undefined;
  input = toneMapping?.color ?? input;
  const source = input?.connectedPoint;
  if (!output || !input || !source)
    throw new Error(`addAtmosphere got "${material.name}", which has no color connected to a fragment output.`);

  const block = new ApplyAtmosphereBlock("atmosphere");
  block.isGammaSpace = toneMapping ? toneMapping.convertInputToLinearSpace : !output.convertToGammaSpace;
  source.disconnectFrom(input);
  source.connectTo(block.color);
  block.output.connectTo(input);
  block.autoConfigure(material);
  if (material.getScene().getEngine().isWebGPU) material.shaderLanguage = ShaderLanguage.WGSL;
  material.build();
  return block;
}
