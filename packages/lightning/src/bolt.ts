import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { Frame, Task, View } from "@welkin/core";
import { Streaks } from "../streaks/streaks.ts";
import profile from "./bolt.profile.wgsl";
import place from "./bolt.wgsl";
import { BOLT_SIZE } from "./boltSize.ts";

/** The branching channel of the flash that shows now, from its origin down to sea level. */
export class Bolt implements Task {
  readonly stage = "fog";
  private readonly streaks: Streaks;

  constructor(private readonly frame: Frame) {
    this.streaks = new Streaks(frame, "bolt", { place, profile, alphaMode: Constants.ALPHA_ADD, radii: [0.8, 7] });
  }

  prepare(view: View): void {
    const { discharge, brightness } = this.frame.flash;
    this.streaks.show(view, discharge?.hasBolt && brightness > 0 ? BOLT_SIZE.CHANNELS * BOLT_SIZE.LINKS : 0);
    // A float holds 24 bits.
    this.streaks.shape.x = (discharge?.seed ?? 0) & 0xffffff;
  }

  encode(): void {
    this.streaks.refresh();
  }
}
