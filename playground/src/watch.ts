// When the playground reads its scene: often enough for the panels to follow it, and once for each of the user's gestures.
import { isTyping } from "./browser.ts";
import { keepDesign } from "./design/storage.ts";
import type { Playground } from "./playground.ts";

const READ_MILLISECONDS = 250;
/** A sky with a large map takes long to read, which may take up one part in this many of the time. */
const READ_SPACING = 20;
/** For the camera and the clock, which make no step. */
const KEEP_MILLISECONDS = 2000;
/** Keys that follow each other within this, on one control, make one step. */
const JOIN_MILLISECONDS = 1000;

export function watch(playground: Playground): void {
  let isDragging = false;
  let key = { target: null as EventTarget | null, time: 0, hasStep: false };
  const record = (): void => {
    const isRecent = performance.now() - key.time < JOIN_MILLISECONDS;
    if (playground.record(isRecent && key.hasStep)) key.hasStep = isRecent;
  };

  const onPointerDown = (): void => {
    record();
    key = { target: null, time: 0, hasStep: false };
    isDragging = true;
  };
  const onKeyDown = ({ target, code, ctrlKey, metaKey, repeat }: KeyboardEvent): void => {
    // A list that is open, or a file dialog, keeps the pointer's release to itself.
    isDragging = false;
    if (!repeat) record();
    const isCommand = ctrlKey || metaKey || code.endsWith("Enter");
    const continues = target === key.target && !isCommand && performance.now() - key.time < JOIN_MILLISECONDS;
    key = { target, time: performance.now(), hasStep: continues && key.hasStep };
  };
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("keydown", onKeyDown, true);
  for (const type of ["pointerup", "pointercancel", "change", "dragend"])
    addEventListener(type, () => (isDragging = false), true);

  const read = (): void => {
    const start = performance.now();
    if (isDragging) playground.refresh();
    else record();
    setTimeout(read, Math.max(READ_MILLISECONDS, READ_SPACING * (performance.now() - start)));
  };
  read();

  const keep = (): void => {
    record();
    if (playground.session && !playground.task) keepDesign(playground.design);
  };
  setInterval(() => isDragging || keep(), KEEP_MILLISECONDS);
  addEventListener("beforeunload", keep);
}

/** Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y, wherever a field or an editor has no undo of its own. */
export function listenForUndo(playground: Playground): void {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    if (isTyping(event) || playground.editors.takes(event)) return;
    event.preventDefault();
    playground.act(() => playground.step(key === "y" || event.shiftKey ? "redo" : "undo"));
  });
}
