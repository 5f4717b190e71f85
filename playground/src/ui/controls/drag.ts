import type { ScreenPoint } from "../../sky/levelSurface.ts";

/** Where an event is in an element, from 0 to 1 across and down. */
export function pointIn(box: Element, { clientX, clientY }: PointerEvent): ScreenPoint {
  const { left, top, width, height } = box.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

/** Follows the pointer of a press until it is let go, wherever it goes. `box` is what its points count in. */
export function drag(
  press: PointerEvent,
  box: Element,
  onMove: (point: ScreenPoint, start: ScreenPoint) => void,
): void {
  const target = press.currentTarget as HTMLElement;
  const start = pointIn(box, press);
  const listeners = new AbortController();
  press.stopPropagation();
  target.setPointerCapture(press.pointerId);
  target.addEventListener("pointermove", (event) => onMove(pointIn(box, event), start), listeners);
  target.addEventListener("lostpointercapture", () => listeners.abort(), listeners);
}

const ARROWS: Readonly<Record<string, ScreenPoint>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A listener that gives the arrow keys as steps across and down, which Shift makes five times as long. */
export const onArrows =
  (onStep: (step: ScreenPoint) => void) =>
  (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const length = event.shiftKey ? 5 : 1;
    onStep([length * step[0], length * step[1]]);
  };
