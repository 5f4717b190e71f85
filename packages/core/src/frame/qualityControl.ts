import { keyOf, resolveQuality, type Presets, type Quality, type QualityChoice } from "@welkin/settings";
import { Governor } from "./governor.ts";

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
    const governor = isAuto ? (this.governor ?? new Governor()) : undefined;
    this.current = resolveQuality(governor?.choice ?? choice, this.presets);
    this.governor = governor;
  }

  /** Takes in one frame's duration. Returns whether the quality changed. */
  observe(milliseconds: number): boolean {
    // An engine that is stepped by hand reports no time.
    if (!(milliseconds > 0) || !this.governor?.observe(milliseconds, this.budgetMilliseconds)) return false;
    this.current = resolveQuality(this.governor.choice, this.presets);
    return true;
  }
}
