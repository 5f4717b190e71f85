import type { Material } from "@babylonjs/core/Materials/material.js";
import type { Observable } from "@babylonjs/core/Misc/observable.js";
import { has, reportMiss } from "../misses.ts";

/** As much of the Node Material Editor's `GlobalState` as is public and used. */
export interface EditorState {
  readonly hostElement: HTMLElement;
  readonly hostWindow: Window;
  envType: number;
  hemisphericLight: boolean;
  readonly onReOrganizedRequiredObservable: Observable<void>;
  readonly onZoomToFitRequiredObservable: Observable<void>;
  /** Notifies as the graph is about to be drawn anew, after a file is loaded or a step undone. */
  readonly onResetRequiredObservable: Observable<boolean>;
  readonly stateManager: { readonly onErrorMessageDialogRequiredObservable: Observable<string> };
  readonly onPreviewUpdatedObservable: Observable<Material>;
  /** Has the editor let go of its preview and its history. */
  readonly onPopupClosedObservable: Observable<void>;
}

/** The state of the editor that the class `NodeEditor` showed last. */
export function editorStateOf(editorClass: object): EditorState | undefined {
  const loss = "the editor's preview has no sky and goes online, and dispose does not close the editor";
  if (!has(editorClass, "NodeEditor", "_CurrentState", loss)) return undefined;
  return (editorClass as { _CurrentState: EditorState })._CurrentState;
}

/** Waits until the editor is drawn. `until` waits for a condition, and gives up in time. */
export async function untilDrawn(state: EditorState, until: (isDone: () => unknown) => Promise<void>): Promise<void> {
  await until(() => (state as { _previewManager?: object })._previewManager);
  has(state, "GlobalState", "_previewManager", "it cannot tell whether the editor has started");
}

/** The editor takes its graph's offsets, which count from the host, for the graph's place in the window. Call once it is drawn. */
export function mendGraphOffsets({ hostElement }: EditorState): void {
  const graph = hostElement.querySelector(".diagram-container");
  if (!graph) return void reportMiss("the editor's graph", "dropped blocks may land beside the pointer");
  Object.defineProperties(graph, {
    offsetLeft: { get: () => graph.getBoundingClientRect().left },
    offsetTop: { get: () => graph.getBoundingClientRect().top },
  });
}
