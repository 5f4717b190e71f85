// The editor listens for keys on its whole document, and so would take the app's Backspace for its own.

import { wrapMethod, type EditorState, type Undo } from "@welkin/babylon";

const FIELDS = "input:not([type=checkbox], [type=range], [type=radio], [type=file]), textarea, [contenteditable]";

/** Until the result is disposed, key listeners that join the editor's document hear only the graph's keys, and end with the signal. */
export function confineKeys({ hostElement, hostWindow }: EditorState, signal: AbortSignal): Undo {
  const { document } = hostWindow;
  const isInside = ({ target }: Event): boolean => hostElement.contains(target as Node);
  // A click on the graph leaves the focus on the body.
  let wasClicked = true;
  document.addEventListener("pointerdown", (event) => (wasClicked = isInside(event)), { capture: true, signal });
  const isForGraph = (event: Event): boolean =>
    event.target === document.body ? wasClicked : isInside(event) && !(event.target as Element).closest(FIELDS);

  return wrapMethod<[string, EventListener, (AddEventListenerOptions | boolean)?]>(
    document,
    "Document",
    "addEventListener",
    "the editor takes the app's keys, and they outlive it",
    (proceed, [type, listener, options]) =>
      type === "keydown" && !options
        ? proceed(type, (event) => isForGraph(event) && listener(event), { signal })
        : proceed(type, listener, options),
  );
}
