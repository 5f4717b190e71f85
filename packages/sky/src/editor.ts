import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { openEditor, type EditorOptions } from "@welkin/editor";
import { createSky } from "./index.ts";

export type { EditorOptions };

/** The preview is small, and shares the GPU with the scene. */
const PREVIEW = {
  timeScale: 0,
  quality: { clouds: { panoramaWidth: 128, shadowSize: 64 }, atmosphere: { environmentSize: 64 } },
};

/**
 * Opens Babylon's Node Material Editor on a material, with Welkin's blocks in its palette and a sky in its preview. Edits
 * show in the scene at once. It needs `@babylonjs/node-editor`, which loads on the first call. Dispose the result to
 * close it.
 */
export function editNodeMaterial(material: NodeMaterial, options: EditorOptions = {}): Promise<{ dispose(): void }> {
  return openEditor(material, options, (scene) => createSky(scene, PREVIEW));
}
