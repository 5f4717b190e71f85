import { QUALITY_NAMES } from "@welkin/settings";

const HIGH = QUALITY_NAMES.indexOf("high");
/** A verdict rests on the median of this much time, and of at least this many frames, so a hitch changes nothing. */
const WINDOW_MILLISECONDS = 1000;
const FEWEST_FRAMES = 5;
/** Frames may run over the budget by this factor, as a display's own rate wavers. */
const TOLERANCE = 1.12;
/** A level must be expected to fit in this fraction of the budget. Until it is measured, it is taken to cost this much more. */
const HEADROOM = 0.85;
const USUAL_STEP = 3;
/** A display's rate hides any time to spare, so a level that failed is tried again: after this long, and then ever less often. */
const FIRST_RETRY_MILLISECONDS = 30_000;
const RETRY_BACKOFF = 4;

/** Chooses the quality that holds a frame budget. */
export class Governor {
  private level = HIGH;
  private readonly times = new Float32Array(256);
  private count = 0;
  private elapsed = 0;
  /** For each level: its frame time over that of the level below, and how long to wait before trying it blind. */
  private readonly steps = QUALITY_NAMES.map(() => USUAL_STEP);
  private readonly retries = QUALITY_NAMES.map(() => FIRST_RETRY_MILLISECONDS / RETRY_BACKOFF);
  /** The frame time that caused the last step down, until the new level is measured. */
  private failedAt = 0;
  private calm = 0;

  get choice(): string {
    return QUALITY_NAMES[this.level]!;
  }

  /** Takes in one frame's duration. Returns whether the choice changed. */
  observe(milliseconds: number, budget: number): boolean {
    this.times[this.count++] = milliseconds;
    this.elapsed += milliseconds;
    const isDue = this.count >= FEWEST_FRAMES && this.elapsed >= WINDOW_MILLISECONDS;
    if (!isDue && this.count < this.times.length) return false;

    const median = this.times.subarray(0, this.count).sort()[this.count >> 1]!;
    const step = this.judge(median, budget);
    this.calm = step === 0 ? this.calm + this.elapsed : 0;
    this.count = this.elapsed = 0;
    this.level += step;
    return step !== 0;
  }

  private judge(median: number, budget: number): number {
    const { level, steps, retries } = this;
    if (this.failedAt > 0) steps[level + 1] = Math.max(1, this.failedAt / median);
    this.failedAt = 0;

    if (median > TOLERANCE * budget) {
      if (level === 0) return 0;
      this.failedAt = median;
      retries[level]! *= RETRY_BACKOFF;
      return -1;
    }
    const fits = median * (steps[level + 1] ?? Infinity) < HEADROOM * budget;
    return Number(fits || (level < HIGH && this.calm > retries[level + 1]!));
  }
}
