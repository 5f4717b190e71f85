// The editor was made for a page of its own, and for graphs that were drawn in it.

import type { NodeMaterial } from "@babylonjs/core/Materials/Node/nodeMaterial.js";
import { mendGraphOffsets, type EditorState } from "@welkin/babylon";

/**
 * Its typeface comes with its own page alone, and it names no other. Its "Engine" list would reload the page, which is the
 * app's, and the material's scene decides the engine anyway.
 */
const STYLE = `<style>
#node-editor-graph-root, #node-editor-graph-root *, #node-editor-graph-root ~ * {
  font-family: acumin-pro, system-ui, sans-serif !important;
}
#node-editor-graph-root .listLine:has(option[title="WebGPU"]) {
  display: none;
}
</style>`;

/** Call once the editor is drawn. */
export function fitToHost(state: EditorState): void {
  state.hostElement.insertAdjacentHTML("beforeend", STYLE);
  mendGraphOffsets(state);
}

/** One that was made in code has none, or has all its blocks in one place. */
export function hasLayout({ editorData, attachedBlocks }: NodeMaterial): boolean {
  const { locations = [] } = (editorData ?? {}) as { locations?: Record<"blockId" | "x" | "y", number>[] };
  // A file with no layout leaves that of the graph before it.
  const own = locations.filter(({ blockId }) => attachedBlocks.some(({ uniqueId }) => uniqueId === blockId));
  return own.some(({ x, y }) => x !== own[0]!.x || y !== own[0]!.y);
}

/** Spreads out and frames a graph that has no layout: the present one unless `isLaidOut`, and each that is loaded. */
export function keepLaidOut(state: EditorState, material: NodeMaterial, isLaidOut: boolean): void {
  const layOut = (): void => {
    state.onReOrganizedRequiredObservable.notifyObservers();
    state.onZoomToFitRequiredObservable.notifyObservers();
  };
  if (!isLaidOut) layOut();
  // This goes ahead of the editor, whose own observer gives the blocks their places.
  state.onResetRequiredObservable.add(() => hasLayout(material) || setTimeout(layOut), undefined, true);
}
