import { EngineStore } from "@babylonjs/core/Engines/engineStore.js";
import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { stockPalette } from "./palette.ts";
import { keepPreviewOffline, keepSkyInPreview, type EditorState, type MakeSky } from "./preview.ts";

export interface EditorOptions {
  /** Where to put the editor. It opens in a window of its own unless given. */
  readonly hostElement?: HTMLElement;
}

/** A graph made in code may hold blocks that lead nowhere. The material does not list them, and the editor crashes on their wires. */
function attachLooseEnds(material: NodeMaterial): void {
  const blocks = new Set(material.attachedBlocks);
  for (const block of blocks) {
    for (const { endpoints } of block.outputs) for (const { ownerBlock } of endpoints) blocks.add(ownerBlock);
    for (const { sourceBlock } of block.inputs) if (sourceBlock) blocks.add(sourceBlock);
  }
  material.attachedBlocks = [...blocks];
}

/** The editor has no call that closes it. Its preview's engine is what would go on drawing. */
function close({ hostElement, hostWindow }: EditorState): void {
  for (const engine of [...EngineStore.Instances])
    if (hostElement.contains(engine.getRenderingCanvas())) engine.dispose();
  if (hostWindow === window) hostElement.replaceChildren();
  else hostWindow.close();
}

export async function openEditor(
  material: NodeMaterial,
  options: EditorOptions,
  makeSky: MakeSky,
): Promise<{ dispose(): void }> {
  if (material.getClassName() !== "NodeMaterial") {
    throw new TypeError(`editNodeMaterial got a ${material.getClassName()}; expected a NodeMaterial.`);
  }
  const { NodeEditor } = await import("@babylonjs/node-editor");
  if (material.shaderLanguage !== ShaderLanguage.WGSL && material.getScene().getEngine().isWebGPU) {
    material.shaderLanguage = ShaderLanguage.WGSL;
    material.build();
  }
  attachLooseEnds(material);
  stockPalette();
  NodeEditor.Show({ nodeMaterial: material, ...options });
  // React draws the editor a moment later, so its state can still be changed.
  keepPreviewOffline(NodeEditor._CurrentState);
  if (material.shaderLanguage === ShaderLanguage.WGSL) keepSkyInPreview(NodeEditor._CurrentState, makeSky);
  const state = NodeEditor._CurrentState;
  return { dispose: () => close(state) };
}
