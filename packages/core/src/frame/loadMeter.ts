import type { EngineAdapter } from "@welkin/babylon";
import { PassTimer } from "@welkin/gpu";
import type { Load } from "./loadWindow.ts";

/** The sky's passes are timed in one frame of this many, which is odd so that it meets each turn of the slow ones. */
const TIMED_FRAMES = 5;

/** Tells the app's time from the sky's: by the clock, and by timestamp queries where the device has them. */
export class LoadMeter {
  private readonly observers: readonly { remove(): void }[];
  /** It is made within a frame, which then counts from there. */
  private began = performance.now();
  private script = 0;
  private sky: number | undefined;
  private timer: PassTimer | undefined;
  private isReading = false;
  private frames = 0;

  constructor(private readonly gpu: EngineAdapter) {
    const { engine } = gpu;
    this.observers = [
      engine.onBeginFrameObservable.add(() => (this.began = performance.now()), undefined, true),
      engine.onEndFrameObservable.add(() => (this.script = performance.now() - this.began)),
    ];
  }

  /** Call as a frame starts, with the time since the last one did. The sky's time is the latest that was read back. */
  read(frame: number): Load {
    if (this.gpu.device.features.has("timestamp-query")) this.timePasses();
    return { frame, script: this.script, sky: this.sky };
  }

  dispose(): void {
    for (const observer of this.observers) observer.remove();
    this.timer?.dispose();
  }

  /** It gives way to `measurePasses`, as a pass takes one timer. */
  private timePasses(): void {
    const timer = (this.timer ??= new PassTimer(this.gpu));
    if (timer.stop()) {
      this.isReading = true;
      timer
        .collect()
        .then((passes) => (this.sky = [...passes.values()].reduce((sum, each) => sum + each, 0)))
        // The sky tells of a lost device.
        .catch(() => {})
        .finally(() => (this.isReading = false));
    } else if (++this.frames % TIMED_FRAMES === 0 && !this.isReading && !this.gpu.describePass) {
      timer.start();
    }
  }
}
