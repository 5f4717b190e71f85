import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { stockPalette } from "./palette.ts";
import { keepPreviewOffline, keepSkyInPreview, type MakeSky } from "./preview.ts";

export interface EditorOptions {
  /** Where to put the editor. It opens in a window of its own unless given. */
  readonly hostElement?: HTMLElement;
}

export async function openEditor(material: NodeMaterial, options: EditorOptions, makeSky: MakeSky): Promise<void> {
  if (material.getClassName() !== "NodeMaterial") {
    throw new TypeError(`editNodeMaterial got a ${material.getClassName()}; expected a NodeMaterial.`);
  }
  const { NodeEditor } = await import("@babylonjs/node-editor");
  if (material.shaderLanguage !== ShaderLanguage.WGSL && material.getScene().getEngine().isWebGPU) {
    material.shaderLanguage = ShaderLanguage.WGSL;
    material.build();
  }
  stockPalette();
  NodeEditor.Show({ nodeMaterial: material, ...options });
  // React draws the editor a moment later, so its state can still be changed.
  keepPreviewOffline(NodeEditor._CurrentState);
  if (material.shaderLanguage === ShaderLanguage.WGSL) keepSkyInPreview(NodeEditor._CurrentState, makeSky);
}
