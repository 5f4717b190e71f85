import { PassTimer } from "@welkin/gpu";
import type { SceneFrame } from "./sceneFrame.ts";

/** Slow passes take turns, and come round in this many frames. */
const FRAMES = 16;

/** Each pass's mean GPU time in the next frames, in milliseconds and the dearest first. None if the sky is disposed meanwhile. */
export async function measurePasses({ gpu, scene, arena }: SceneFrame): Promise<Record<string, number>> {
  if (!gpu.device.features.has("timestamp-query"))
    throw new Error('Create the engine with the "timestamp-query" feature to time the passes.');
  const timer = new PassTimer(gpu);
  timer.start();
  let frames = 0;
  await new Promise<void>((resolve) => {
    const observer = scene.onAfterRenderObservable.add(() => ++frames === FRAMES && arena.free(waiting));
    const waiting = arena.own({
      dispose: () => {
        observer.remove(true);
        timer.stop();
        resolve();
      },
    });
  });
  if (frames < FRAMES) {
    timer.dispose();
    return {};
  }
  const totals = await timer.collect().finally(() => timer.dispose());
  return Object.fromEntries(
    Array.from(totals, ([name, total]) => [name, total / FRAMES] as const).sort((a, b) => b[1] - a[1]),
  );
}
