import { keyOf, resolveQuality, type Presets, type Quality, type QualityChoice } from "@welkin/settings";
import { Governor } from "./governor.ts";
import { Ladder } from "./ladder.ts";
import type { Load } from "./loadWindow.ts";

/** The quality in force, and the governor that changes it under "auto". */
export class QualityControl {
  current!: Quality;
  private governor: Governor | undefined;

  constructor(
    choice: QualityChoice,
    private readonly presets: Presets["quality"],
    private readonly budgetMilliseconds: number,
  ) {
    this.set(choice);
  }

  get isAuto(): boolean {
    return this.governor !== undefined;
  }

  set(choice: QualityChoice): void {
    const isAuto = typeof choice === "string" && choice.toLowerCase() === "auto" && !keyOf(this.presets, choice);
    const governor = isAuto
      ? (this.governor ?? new Governor(new Ladder(this.presets), this.budgetMilliseconds))
      : undefined;
    this.current = governor?.quality ?? resolveQuality(choice, this.presets);
    this.governor = governor;
  }

  /** Takes in one frame. */
  observe(load: Load): void {
    const { governor } = this;
    // An engine that is stepped by hand reports no time.
    if (!governor || !(load.frame > 0)) return;
    governor.observe(load);
    this.current = governor.quality;
  }
}
