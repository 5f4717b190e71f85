// The editor has no call that closes it. It expects its window to go, and with it its listeners and its preview.

import type { Scene } from "@babylonjs/core/scene.js";
import { untilDrawn, type EditorState } from "@welkin/babylon";
import { confineKeys } from "./keys.ts";

/** How long the editor may take to start, in waits of 10 ms. One that has crashed never does. */
const MOST_WAITS = 1000;

async function until(isDone: () => unknown): Promise<void> {
  for (let waits = 0; !isDone() && waits < MOST_WAITS; waits++) await new Promise((resolve) => setTimeout(resolve, 10));
}

/** Reopening a document drops its window's listeners. The editor's would answer by making a new preview. */
function closeUnnoticed(popUp: Window): void {
  popUp.document.open();
  popUp.close();
}

/** Call right after the editor is shown. It resolves once the editor has started, and can be closed. */
export async function makeClosable(state: EditorState): Promise<{ dispose(): void }> {
  const { hostElement, hostWindow } = state;
  const keys = new AbortController();
  const previews = new Set<Scene>();
  state.onPreviewUpdatedObservable.add((material) => {
    previews.add(material.getScene());
    // A preview that moves to a window of its own leaves the old one drawing.
    for (const scene of previews) {
      const engine = scene.getEngine();
      if (scene.isDisposed) previews.delete(scene);
      else if (!engine.getRenderingCanvas()?.isConnected) engine.stopRenderLoop();
    }
  });
  const confining = confineKeys(state, keys.signal);
  await untilDrawn(state, until);
  confining.dispose();
  // A preview that is disposed while its material compiles throws.
  await until(() => previews.size > 0);

  const dispose = (): void => {
    if (keys.signal.aborted) return;
    keys.abort();
    const engines = Array.from(previews, (scene) => scene.getEngine());
    const windows = engines.map((engine) => engine.getRenderingCanvas()?.ownerDocument.defaultView);
    state.onPopupClosedObservable.notifyObservers();
    for (const engine of engines) if (!engine.isDisposed) engine.dispose();
    for (const each of new Set([...windows, hostWindow])) if (each && each !== window) closeUnnoticed(each);
    if (hostWindow === window) hostElement.replaceChildren();
  };
  return { dispose };
}
