import type { Stage } from "./scenes/index.ts";

/** Babylon's camera, with its usual inertia, flies about this many units a second at a speed of 1. */
const UNITS_PER_SPEED = 19;
const HURRY = 8;

/** Hands the camera to the mouse and the keyboard. It flies faster the higher it is. */
export function letFly({ scene, camera }: Stage, metersPerSecond: number): void {
  const keys = (letter: string): number[] => [letter.charCodeAt(0)];
  camera.keysUp.push(...keys("W"));
  camera.keysLeft.push(...keys("A"));
  camera.keysDown.push(...keys("S"));
  camera.keysRight.push(...keys("D"));
  camera.keysUpward.push(...keys("E"));
  camera.keysDownward.push(...keys("Q"));
  camera.attachControl();

  let isHurrying = false;
  scene.onKeyboardObservable.add(({ event }) => (isHurrying = event.shiftKey));
  scene.onBeforeRenderObservable.add(() => {
    camera.speed = (Math.max(metersPerSecond, camera.position.y / 8) * (isHurrying ? HURRY : 1)) / UNITS_PER_SPEED;
  });
}
