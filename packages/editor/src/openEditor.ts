import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { editorStateOf } from "@welkin/babylon";
import { hasMethods, isRecord, refusal } from "@welkin/settings";
import { checkFiles } from "./files.ts";
import { fitToHost, hasLayout, keepLaidOut } from "./layout.ts";
import { makeClosable } from "./lifetime.ts";
import { stockPalette } from "./palette.ts";
import { keepPreviewOffline, keepSkyInPreview, type MakeSky } from "./preview.ts";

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

const buildObserversOf = (material: NodeMaterial): { remove(): void }[] => [
  ...material.onBuildObservable.observers,
  ...material.onBuildErrorObservable.observers,
];

export async function openEditor(
  material: NodeMaterial,
  options: EditorOptions,
  makeSky: MakeSky,
): Promise<{ dispose(): void }> {
  if (!hasMethods(material, "getInputBlocks")) throw refusal("editNodeMaterial", material, "a NodeMaterial");
  if (!isRecord(options)) throw refusal("options", options, "an object, which may hold a hostElement");
  const { NodeEditor } = await import("@babylonjs/node-editor");
  if (material.shaderLanguage !== ShaderLanguage.WGSL && material.getScene().getEngine().isWebGPU) {
    material.shaderLanguage = ShaderLanguage.WGSL;
    material.build();
  }
  attachLooseEnds(material);
  const isLaidOut = hasLayout(material);
  const palette = stockPalette();
  const othersObservers = new Set(buildObserversOf(material));
  try {
    NodeEditor.Show({ nodeMaterial: material, ...options });
  } catch (cause) {
    palette.dispose();
    if (options.hostElement) throw cause;
    throw new Error("The editor's window did not open. Allow pop-ups for this page, or give a hostElement.", { cause });
  }
  // React draws the editor a moment later, so its state can still be changed.
  const state = editorStateOf(NodeEditor);
  if (!state) return palette;
  const observers = buildObserversOf(material).filter((observer) => !othersObservers.has(observer));
  const offline = keepPreviewOffline(state);
  if (material.shaderLanguage === ShaderLanguage.WGSL) keepSkyInPreview(state, makeSky);
  const closed = new Promise((resolve) => state.onPopupClosedObservable.addOnce(resolve));
  const editor = await makeClosable(state);
  const parts = [palette, offline, checkFiles(state, material)];
  fitToHost(state);
  keepLaidOut(state, material, isLaidOut);
  const unwrap = (): void => {
    for (const part of parts) part.dispose();
    // They would go on writing where the closed editor has its blocks.
    for (const observer of observers) observer.remove();
  };
  // The user may close its window instead.
  void closed.then(unwrap);
  return {
    dispose: () => {
      editor.dispose();
      unwrap();
    },
  };
}
