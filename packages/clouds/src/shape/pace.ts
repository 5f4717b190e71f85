import type { Frame } from "@welkin/plugin";
import { Change } from "../image/change.ts";

/** The most that the weather's clock and the key light move in a frame of slow change. */
const SLOW_SECONDS = 0.05;
const SLOW_RADIANS = 2e-5;
/** After a change that is not slow, `isSlow` stays false this long, which is time to draw a whole shadow map. */
const FAST_FRAMES = 16;
/** Over this `timeScale`, clouds change shape faster than the usual rays can follow. */
const LAPSE_TIME_SCALE = 25;

/** How fast the clouds and their light change. */
export class Pace {
  private fastFrames = 0;
  private readonly change: Change;

  constructor(private readonly frame: Frame) {
    this.change = new Change(frame);
  }

  /** Whether the clouds do no more than drift and grow at nature's pace, so that dear passes can take their time. */
  get isSlow(): boolean {
    return this.fastFrames === 0;
  }

  /** The cloud image's texels a side for each ray. */
  get blockSize(): number {
    const { blockSize, lapseBlockSize = blockSize } = this.frame.quality.clouds;
    // A bake holds the weather still, whatever its `timeScale`.
    const isLapse = this.frame.weather.timeScale > LAPSE_TIME_SCALE && !this.isSlow;
    return isLapse ? Math.min(blockSize, lapseBlockSize) : blockSize;
  }

  /** How many times the usual rays that makes. */
  get rayGain(): number {
    return (this.frame.quality.clouds.blockSize / this.blockSize) ** 2;
  }

  /** The weather's, since the last `measure`. */
  get stepSeconds(): number {
    return this.change.pendingSeconds;
  }

  /** `isStirred` is whether something else than time and light has changed them. */
  measure(isStirred: boolean): void {
    const { seconds, radians } = this.change.measure();
    const isFading = this.frame.weather.fadeSeconds > 0;
    const isSlow = seconds < SLOW_SECONDS && radians <= SLOW_RADIANS && !isFading && !isStirred;
    this.fastFrames = isSlow ? Math.max(this.fastFrames - 1, 0) : FAST_FRAMES;
  }
}
