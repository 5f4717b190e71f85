import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { Frame, Task, View } from "@welkin/core";
import profile from "./bolt.profile.wgsl";
import place from "./bolt.wgsl";
import { Streaks } from "./streaks.ts";

/** `bolt.wgsl` has 19 channels of 96 links. */
const LINKS = 19 * 96;

/** The branching channel of the flash that shows now, from its origin down to sea level. */
export class Bolt implements Task {
  readonly stage = "fog";
  private readonly streaks: Streaks;

  constructor(private readonly frame: Frame) {
    this.streaks = new Streaks(frame, "bolt", { place, profile, alphaMode: Constants.ALPHA_ADD, radii: [0.8, 7] });
  }

  prepare(view: View): void {
    const { discharge, brightness } = this.frame.flash;
    this.streaks.show(view, discharge?.hasBolt && brightness > 0 ? LINKS : 0);
    // A float holds 24 bits.
    this.streaks.shape.x = (discharge?.seed ?? 0) & 0xffffff;
  }
}
