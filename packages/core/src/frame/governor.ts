import type { Quality } from "@welkin/settings";
import { RUNGS_PER_PRESET, type Ladder } from "./ladder.ts";
import { LoadWindow, type Load } from "./loadWindow.ts";

/** Frames may run over the budget by this factor, as a display's own rate wavers. Over the second, it drops a whole preset. */
const TOLERANCE = 1.06;
const FAR_OVER = 1.5;
/** Frames over this factor already miss turns, and leave nothing to climb with. */
const TIGHT = 1.02;
/** The next rung must be expected to fit in this fraction of the budget. */
const HEADROOM = 0.9;
/** A move of several rungs takes them this far apart. */
const RUNG_MILLISECONDS = 150;

/** A frame whose JavaScript fills this fraction of it does not wait for the GPU. */
const SCRIPT_BOUND = 0.85;
/** The fraction of its passes' time that the sky can give up with no step that shows. */
const MOST_SAVED = 0.6;
/** Where no rung would hold the budget, the sky still gives way while its passes take more than this fraction of the frame. */
const FAIR_FRACTION = 0.25;
/** With no timer, a descent that gained less than this fraction of the frame was for nothing. */
const LEAST_GAIN = 0.15;
/** Frames up to this many times as slow are then put down to the app, until they have been in budget this long. */
const BASELINE_FACTOR = 1.3;
const BASELINE_MILLISECONDS = 60_000;

/**
 * A display's rate hides any time to spare, so after a descent the next rung is tried blind: after this long, or this
 * fraction of it where the time shows. The wait grows by this factor whenever a descent follows a climb within this long.
 */
const FIRST_WAIT_MILLISECONDS = 30_000;
const SEEN_WAIT_FRACTION = 0.25;
const BACKOFF = 4;
const PROBATION_MILLISECONDS = 60_000;
/** One climb follows another after this fraction of the wait. */
const CLIMB_FRACTION = 1 / 16;

/** Chooses the rung of the ladder that holds a frame budget. */
export class Governor {
  rung: number;
  private target: number;
  private readonly window = new LoadWindow();
  private now = 0;
  private steppedAt = -Infinity;
  private climbedAt = -Infinity;
  /** The milliseconds for which frames have been on time, and for which the next rung would have fitted too. */
  private onTime = 0;
  private spare = 0;
  /** What must pass before the next climb, and what the last descent set that to. */
  private wait = CLIMB_FRACTION * FIRST_WAIT_MILLISECONDS;
  private backoff = FIRST_WAIT_MILLISECONDS;
  private wasAtFault = false;
  /** Where the present descent began. */
  private origin: { readonly rung: number; readonly frame: number } | undefined;
  /** The frame that the app was found to take by itself, and for how much longer that holds. */
  private readonly baseline = { frame: 0, left: 0 };

  constructor(
    private readonly ladder: Ladder,
    private readonly budget: number,
  ) {
    this.rung = this.target = ladder.start;
  }

  get quality(): Quality {
    return this.ladder.rungs[this.rung]!;
  }

  /** Takes in one frame. */
  observe(load: Load): void {
    this.now += load.frame;
    const typical = this.rung === this.target ? this.window.add(load) : undefined;
    if (typical) this.judge(typical, typical.elapsed);
    if (this.rung === this.target || this.now - this.steppedAt < RUNG_MILLISECONDS) return;
    this.rung += Math.sign(this.target - this.rung);
    this.steppedAt = this.now;
  }

  private judge(load: Load, elapsed: number): void {
    const isOver = load.frame > TOLERANCE * this.budget;
    const wasAtFault = this.wasAtFault;
    this.wasAtFault = isOver && this.isAtFault(load);
    if (this.wasAtFault) {
      // One second that is a little late is no reason to move.
      if (wasAtFault || load.frame > FAR_OVER * this.budget) this.descend(load);
      return;
    }
    if (!isOver) this.baseline.left -= elapsed;
    this.origin = undefined;
    this.onTime = load.frame > TIGHT * this.budget ? 0 : this.onTime + elapsed;
    this.spare = this.nextFits(load) ? this.spare + elapsed : 0;
    const isDue =
      this.spare > SEEN_WAIT_FRACTION * this.wait || (this.rung < this.ladder.start && this.onTime > this.wait);
    if (!isDue) return;
    this.moveTo(this.rung + 1);
    this.climbedAt = this.now;
    this.wait = CLIMB_FRACTION * this.backoff;
  }

  /** Whether it is the sky that makes frames late, as far as can be told. */
  private isAtFault({ frame, script, sky }: Load): boolean {
    if (script > SCRIPT_BOUND * frame) return (sky ?? 0) > this.budget;
    if (sky === undefined) return this.baseline.left <= 0 || frame > BASELINE_FACTOR * this.baseline.frame;
    return sky > FAIR_FRACTION * frame || Math.max(frame - MOST_SAVED * sky, script) < TOLERANCE * this.budget;
  }

  private nextFits({ frame, sky = frame }: Load): boolean {
    return frame + sky * (this.ladder.growthFrom(this.rung) - 1) < HEADROOM * this.budget;
  }

  private descend({ frame, sky }: Load): void {
    const { rung } = this;
    const origin = (this.origin ??= { rung, frame });
    if (rung === 1 && origin.rung > 1 && sky === undefined && frame > (1 - LEAST_GAIN) * origin.frame) {
      Object.assign(this.baseline, { frame: origin.frame, left: BASELINE_MILLISECONDS });
      return this.moveTo(origin.rung);
    }
    if (this.now - this.climbedAt < PROBATION_MILLISECONDS) this.backoff *= BACKOFF;
    this.climbedAt = -Infinity;
    this.wait = this.backoff;
    // The last step shows, so it waits for a verdict of its own.
    this.moveTo(rung > 1 ? Math.max(rung - (frame > FAR_OVER * this.budget ? RUNGS_PER_PRESET : 1), 1) : 0);
  }

  private moveTo(rung: number): void {
    this.target = rung;
    this.onTime = this.spare = 0;
  }
}
