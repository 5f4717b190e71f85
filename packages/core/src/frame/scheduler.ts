import { EARLY_STAGES, LATE_STAGES, type Stage, type Task, type Work } from "../api/task.ts";

const STAGES: readonly Stage[] = [...EARLY_STAGES, ...LATE_STAGES];

/** Something that tasks depend on. Both counts only go up, so a reader that sat out some frames misses nothing. */
export class Revision {
  changes = 0;
  resets = 0;
}

/** What the last frame no longer tells about this one. */
export interface Cuts {
  /** The sky changed at a stroke, so whatever is stale must not show. */
  readonly sky: boolean;
  readonly world: boolean;
  readonly screen: boolean;
  /** Whether the frame may take as long as it needs. */
  readonly isSettling: boolean;
}

/** How far one task has got. */
class Progress<Subject> extends Revision implements Work {
  first = 0;
  count = 0;
  isLast = false;
  isReset = false;
  isDraft = false;
  age = 0;

  inputs: readonly Revision[] = [];
  /** The sums of the inputs' counts when they were last looked at. */
  private readonly seen = new Revision();
  private isOff = true;
  /** Whether its rounds only refine a draft that still holds. A cut then has no reason to start them over. */
  private isRefining = false;
  private next = 0;
  private roundsToStart = 0;

  constructor(readonly task: Task<Subject>) {
    super();
  }

  get stage(): Stage {
    return this.task.stage ?? "tables";
  }

  plan(subject: Subject, cuts: Cuts): void {
    const { task, seen } = this;
    const verdict = task.update?.(subject);
    let [changes, resets] = [0, 0];
    for (const input of this.inputs) {
      changes += input.changes;
      resets += input.resets;
    }
    const hasChanged = verdict === "changed" || changes !== seen.changes;
    const isVoid = verdict === "reset" || resets !== seen.resets;
    seen.changes = changes;
    seen.resets = resets;
    if (verdict === "off") return this.turnOff();

    const isUnfinished = this.next > 0 || this.roundsToStart > 0;
    const isStale = hasChanged || (isUnfinished && (cuts.isSettling || !this.isRefining));
    this.isReset = isVoid || this.isOff || (cuts.sky && isStale) || (task.history !== undefined && cuts[task.history]);
    this.isOff = false;
    if (isVoid) this.resets++;
    this.isDraft = this.isReset && task.drafts === true && !cuts.isSettling;
    if (hasChanged || this.isReset) {
      this.roundsToStart = task.rounds ?? 1;
      this.isRefining = this.isDraft;
    }
    if (this.isDraft) this.roundsToStart++;
    this.takeSteps();
    task.prepare?.(subject, this);
  }

  private turnOff(): void {
    if (!this.isOff) this.changes++;
    this.isOff = true;
    this.count = 0;
  }

  private takeSteps(): void {
    const { steps = 1, stepsPerFrame = 1 } = this.task;
    if (this.isReset || this.next >= steps) this.next = 0;
    const isDue = this.next > 0 || this.roundsToStart > 0;
    if (isDue && this.next === 0) this.roundsToStart--;
    this.first = this.next;
    this.count = isDue ? Math.min(this.isReset ? steps : stepsPerFrame, steps - this.first) : 0;
    this.isLast = isDue && this.first + this.count === steps;
    this.next = this.isLast ? 0 : this.first + this.count;
    this.age = this.isReset ? 0 : this.age + Number(isDue);
    if (this.isLast) this.changes++;
  }
}

/**
 * Decides which tasks are stale, and which of their steps run in this frame. It visits each task once, in the order of
 * the stages, so a change that an earlier task should have seen waits for the next frame, and no frame can go round in
 * a circle.
 */
export class Scheduler<Subject> {
  /** What tasks may name as inputs: those given from outside, and these tasks. */
  readonly revisions: ReadonlyMap<unknown, Revision>;
  private readonly tasks: readonly Progress<Subject>[];

  constructor(tasks: readonly Task<Subject>[], outer: ReadonlyMap<unknown, Revision>) {
    this.tasks = tasks.map((task) => new Progress(task)).sort((a, b) => rankOf(a.stage) - rankOf(b.stage));
    this.revisions = new Map([...outer, ...this.tasks.map((progress) => [progress.task, progress] as const)]);
    for (const progress of this.tasks) {
      rankOf(progress.stage);
      progress.inputs = (progress.task.inputs ?? []).map((input) => this.revisionOf(input));
    }
  }

  /** Whether a task that splits its rounds into steps had work in the last frame. */
  get isMidRound(): boolean {
    return this.tasks.some(({ task, count }) => count > 0 && (task.steps ?? 1) > 1 && task.rounds !== Infinity);
  }

  /** Has the tasks update, gives each its work, and has it prepare: those of one stage, or else all. */
  plan(subject: Subject, cuts: Cuts, stage?: Stage): void {
    for (const progress of this.tasks) if (progress.stage === (stage ?? progress.stage)) progress.plan(subject, cuts);
  }

  /** Has the tasks with work encode: those of one stage, or else all. */
  encode(subject: Subject, stage?: Stage): void {
    for (const progress of this.tasks)
      if (progress.count > 0 && progress.stage === (stage ?? progress.stage)) progress.task.encode?.(subject, progress);
  }

  private revisionOf(input: unknown): Revision {
    const revision = this.revisions.get(input);
    if (revision) return revision;
    const got = typeof input === "string" ? `"${input}"` : "a task that is not listed";
    throw new Error(`A task's inputs got ${got}; expected "lights", "sky", a scene task, or a task of the same view.`);
  }
}

function rankOf(stage: Stage): number {
  if (!STAGES.includes(stage)) throw new Error(`A task's stage got "${stage}"; expected one of ${STAGES.join(", ")}.`);
  return STAGES.indexOf(stage);
}
