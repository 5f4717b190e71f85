import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Frame } from "@welkin/plugin";

/** The most that the weather's clock and the key light move in a frame of slow change. */
const SLOW_SECONDS = 0.05;
const SLOW_RADIANS = 2e-5;
/** After a change that is not slow, `isSlow` stays false this long, which is time to draw a whole shadow map. */
const FAST_FRAMES = 16;

/** How fast the clouds and their light change. */
export class Pace {
  private lastSeconds = 0;
  private fastFrames = 0;
  private readonly lastKey = new Vector3();

  constructor(private readonly frame: Frame) {}

  /** Whether the clouds do no more than drift and grow at nature's pace, so that dear passes can take their time. */
  get isSlow(): boolean {
    return this.fastFrames === 0;
  }

  /** The weather's, since the last `measure`. */
  get stepSeconds(): number {
    return this.frame.weather.seconds - this.lastSeconds;
  }

  /** `isStirred` is whether something else than time and light has changed them. */
  measure(isStirred: boolean): void {
    const { lights, weather } = this.frame;
    const step = this.stepSeconds;
    const radians = Vector3.Distance(this.lastKey, lights.keyDirection);
    const isFading = weather.fadeSeconds > 0;
    this.lastSeconds = weather.seconds;
    this.lastKey.copyFrom(lights.keyDirection);
    const isSlow = step < SLOW_SECONDS && radians <= SLOW_RADIANS && !isFading && !isStirred;
    this.fastFrames = isSlow ? Math.max(this.fastFrames - 1, 0) : FAST_FRAMES;
  }
}
