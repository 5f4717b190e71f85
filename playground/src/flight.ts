import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { PointerEventTypes } from "@babylonjs/core/Events/pointerEvents.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { isTyping } from "./browser.ts";
import type { Session } from "./session.ts";

/** Right, up and ahead, by where the keys lie on any keyboard. */
const MOVES: Readonly<Record<string, readonly [number, number, number]>> = {
  KeyW: [0, 0, 1],
  KeyS: [0, 0, -1],
  KeyA: [-1, 0, 0],
  KeyD: [1, 0, 0],
  KeyE: [0, 1, 0],
  KeyQ: [0, -1, 0],
};
/** About the camera's x and y. They serve other controls too, so they count only on the picture. */
const TURNS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const HURRY = 8;
const RADIANS_PER_SECOND = 1;
/** Above the ground. */
const LOWEST_METERS = 1;
const HIGHEST_METERS = 2_000_000;
/** A notch of the wheel flies as far as a key does in this time. */
const WHEEL_SECONDS = 0.25;
const LONGEST_STEP_SECONDS = 0.25;

/** Hands the camera to the mouse, the keyboard and the fingers. It flies faster the higher it is. */
export function letFly({ scene, camera, setup }: Session, isForEditor: (event: Event) => boolean): void {
  camera.attachControl();
  if (!(camera instanceof FreeCamera)) return;
  camera.inputs.removeByType("FreeCameraKeyboardMoveInput");
  const canvas = scene.getEngine().getRenderingCanvas();
  const listeners = new AbortController();
  scene.onDisposeObservable.add(() => listeners.abort());

  // A tap that falls between two frames counts too.
  const [held, tapped] = [new Set<string>(), new Set<string>()];
  let isHurrying = false;
  const onKey = (event: KeyboardEvent): void => {
    const { type, code } = event;
    isHurrying = event.shiftKey;
    if (type === "keyup") return void held.delete(code);
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event) || isForEditor(event)) return;
    if (!(code in MOVES || (code in TURNS && event.target === canvas))) return;
    // A list would jump to the entry with that letter.
    event.preventDefault();
    held.add(code);
    tapped.add(code);
  };
  addEventListener("keydown", onKey, listeners);
  addEventListener("keyup", onKey, listeners);
  addEventListener("blur", () => held.clear(), listeners);

  const fingers = new Set<number>();
  let notches = 0;
  scene.onPointerObservable.add(({ type, event }) => {
    const { pointerId } = event as PointerEvent;
    if (type === PointerEventTypes.POINTERDOWN) fingers.add(pointerId);
    if (type === PointerEventTypes.POINTERUP) fingers.delete(pointerId);
    if (type === PointerEventTypes.POINTERWHEEL) notches -= (event as WheelEvent).deltaY / 100;
  });

  scene.onBeforeRenderObservable.add(() => {
    const { position, rotation } = camera;
    const seconds = Math.min(scene.getEngine().getDeltaTime() / 1000, LONGEST_STEP_SECONDS);
    const step = new Vector3(0, 0, fingers.size > 1 ? seconds : notches * WHEEL_SECONDS);
    for (const code of new Set([...held, ...tapped])) {
      step.addInPlace(new Vector3(...(MOVES[code] ?? [])).scale(seconds));
      rotation.addInPlace(new Vector3(...(TURNS[code] ?? [])).scale(seconds * RADIANS_PER_SECOND));
    }
    tapped.clear();
    notches = 0;
    step.scaleInPlace(Math.max(setup.camera.speed ?? 5, position.y / 8) * (isHurrying ? HURRY : 1));
    position.addInPlace(camera.getDirection(new Vector3(step.x, 0, step.z)));
    const floor = Math.max(setup.groundAt?.(position.x, position.z) ?? 0, 0) + Math.min(LOWEST_METERS, 4 * camera.minZ);
    position.y = Math.min(Math.max(position.y + step.y, floor), HIGHEST_METERS);
    rotation.x = Math.min(Math.max(rotation.x, -Math.PI / 2), Math.PI / 2);
  });
}
