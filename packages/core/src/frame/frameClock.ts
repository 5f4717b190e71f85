import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";

/** A longer gap between frames, as in a hidden tab, moves the weather no further than this. */
const LONGEST_STEP_MILLISECONDS = 1000;

/** Gives out each of the engine's frames once, however often the scene is rendered in it. */
export class FrameClock {
  private frameId = NaN;

  constructor(private readonly engine: AbstractEngine) {}

  /** The milliseconds since the last frame, or nothing if this one has been given out. */
  take(): { readonly milliseconds: number; readonly stepSeconds: number } | undefined {
    const { engine } = this;
    if (engine.frameId === this.frameId) return undefined;
    this.frameId = engine.frameId;
    const measured = engine.getDeltaTime();
    // An app may replace the engine's clock, and a step that is no number would stay in the weather for good.
    const milliseconds = measured > 0 ? measured : 0;
    return { milliseconds, stepSeconds: Math.min(milliseconds, LONGEST_STEP_MILLISECONDS) / 1000 };
  }
}
