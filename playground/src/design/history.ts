import type { Design } from "./design.ts";
import { isSame, isSameChoice, type Look } from "./look.ts";
import { graphsIn } from "./materials.ts";

const MOST_STEPS = 200;

/** Whether two differ only in the camera, and in the time that has passed. */
function isSameDesign(one: Design, other: Design): boolean {
  const restOf = (design: Design): object => ({
    ...design,
    sky: null,
    camera: null,
    materials: graphsIn(design.materials),
  });
  return isSameChoice(one.sky as Look, other.sky as Look) && isSame(restOf(one), restOf(other));
}

/** Undo and redo. It is shown designs and finds the changes itself, so it does not matter which panel or editor made one. */
export class History {
  private readonly past: Design[] = [];
  private readonly future: Design[] = [];
  private present: Design | undefined;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Those that can be undone, the oldest first. */
  get steps(): readonly Design[] {
    return this.past;
  }

  /** Puts earlier steps before its own, if they led to its present. */
  resume(last: Design, steps: readonly Design[]): void {
    if (this.present && isSameDesign(last, this.present)) this.past.unshift(...steps);
  }

  /** Returns whether it has changed. With `joinsLast`, a change is more of the last step. */
  record(design: Design, joinsLast = false): boolean {
    const { present } = this;
    this.follow(design);
    if (!present || isSameDesign(present, design)) return false;
    if (!joinsLast) this.past.push(present);
    this.past.splice(0, this.past.length - MOST_STEPS);
    this.future.length = 0;
    return true;
  }

  /** Takes a design for the present, with no step. */
  follow(design: Design): void {
    this.present = design;
  }

  /** Returns the design to show, if there is one. */
  step(direction: "undo" | "redo"): Design | undefined {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    const design = from.pop();
    if (design) to.push(this.present!);
    return design;
  }
}
