import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { PointerEventTypes } from "@babylonjs/core/Events/pointerEvents.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Stage } from "./scenes/index.ts";

/** Babylon's camera, with its usual inertia, flies about this many units a second at a speed of 1. */
const UNITS_PER_SPEED = 19;
const HURRY = 8;

/** Hands the camera to the mouse, the keyboard and the fingers. It flies faster the higher it is. */
export function letFly({ scene, camera }: Stage, metersPerSecond: number): void {
  camera.attachControl();
  if (!(camera instanceof FreeCamera)) return;
  const keys = (letter: string): number[] => [letter.charCodeAt(0)];
  camera.keysUp.push(...keys("W"));
  camera.keysLeft.push(...keys("A"));
  camera.keysDown.push(...keys("S"));
  camera.keysRight.push(...keys("D"));
  camera.keysUpward.push(...keys("E"));
  camera.keysDownward.push(...keys("Q"));

  let isHurrying = false;
  const fingers = new Set<number>();
  scene.onKeyboardObservable.add(({ event }) => (isHurrying = event.shiftKey));
  scene.onPointerObservable.add(({ type, event }) => {
    const { pointerId } = event as PointerEvent;
    if (type === PointerEventTypes.POINTERDOWN) fingers.add(pointerId);
    if (type === PointerEventTypes.POINTERUP) fingers.delete(pointerId);
  });
  scene.onBeforeRenderObservable.add(() => {
    const speed = Math.max(metersPerSecond, camera.position.y / 8) * (isHurrying ? HURRY : 1);
    camera.speed = speed / UNITS_PER_SPEED;
    if (fingers.size < 2) return;
    camera
      .getDirection(Vector3.Forward())
      .scaleAndAddToRef((speed * scene.getEngine().getDeltaTime()) / 1000, camera.position);
  });
}
