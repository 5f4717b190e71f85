import type { FragmentOutputBlock } from "@babylonjs/core/Materials/Node/Blocks/Fragment/fragmentOutputBlock.js";
import type { ImageProcessingBlock } from "@babylonjs/core/Materials/Node/Blocks/Fragment/imageProcessingBlock.js";
import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import type { NodeMaterialBlock } from "@babylonjs/core/Materials/Node/nodeMaterialBlock.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { fragmentOutputsOf } from "@welkin/babylon";
import { hasMethods, refusal, SettingsError } from "@welkin/settings";
import { ApplyAtmosphereBlock } from "./applyBlocks.ts";

const isWiredAtmosphere = (block: NodeMaterialBlock): block is ApplyAtmosphereBlock =>
  block instanceof ApplyAtmosphereBlock && block.output.hasEndpoints;

/** Puts an `ApplyAtmosphereBlock` last in a node material's color, unless it has one, and builds it. Returns the block. */
export function addAtmosphere(material: NodeMaterial): ApplyAtmosphereBlock {
  if (!hasMethods(material, "getInputBlocks")) throw refusal("addAtmosphere", material, "a NodeMaterial");
  const block = material.attachedBlocks.find(isWiredAtmosphere) ?? insertBlock(material);
  rebuild(material);
  return block;
}

function insertBlock(material: NodeMaterial): ApplyAtmosphereBlock {
  const output = fragmentOutputsOf(material)[0] as FragmentOutputBlock | undefined;
  let input = output?.rgba.isConnected ? output.rgba : output?.rgb;
  const toneMapping =
    input?.sourceBlock?.getClassName() === "ImageProcessingBlock"
      ? (input.sourceBlock as ImageProcessingBlock)
      : undefined;
  input = toneMapping?.color ?? input;
  const source = input?.connectedPoint;
  if (!output || !input || !source)
    throw new SettingsError(`addAtmosphere got "${material.name}", which has no color connected to a fragment output.`);

  const block = new ApplyAtmosphereBlock("atmosphere");
  block.isGammaSpace = toneMapping ? Boolean(toneMapping.convertInputToLinearSpace) : !output.convertToGammaSpace;
  source.disconnectFrom(input);
  source.connectTo(block.color);
  block.output.connectTo(input);
  block.autoConfigure(material);
  material.attachedBlocks.push(block);
  return block;
}

/** A material that was just made or parsed is still loading its blocks' code, and Babylon would drop a second build. */
function rebuild(material: NodeMaterial): void {
  if (material.buildIsInProgress) {
    // Not from within the notification, which would also call any observer that is added during it.
    void new Promise((resolve) => material.onBuildObservable.addOnce(resolve)).then(() => rebuild(material));
    return;
  }
  if (material.getScene().getEngine().isWebGPU) material.shaderLanguage = ShaderLanguage.WGSL;
  material.build();
}
