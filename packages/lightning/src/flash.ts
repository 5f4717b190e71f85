import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Frame, Task } from "@welkin/plugin";
import { lookup } from "./lookup.ts";
import type { LightningSettings } from "./settings.ts";

/** A flash is one pulse, with no flicker, so that it counts as one. It fades to 1/e in the first of these times. */
const FADE_SECONDS = 0.08;
const LIFE_SECONDS = 0.3;
/** The radiance of the cloud nearest the channel, for each unit of `sunIntensity`, whatever the hour. Tuned by eye. */
const PEAK = 0.35;

const origin = new Vector3();

/** Each sky's flash, for its bolt to follow. */
export const flashes = new WeakMap<Frame, Flash>();

/** The lightning that shows now. It runs on real time, not the weather's, since its limits protect the viewer. */
export class Flash implements Task {
  showsBolt = false;
  private hasBolt = false;
  private age = Infinity;
  private wasShown = true;
  /** In the scene. */
  private readonly position = new Vector3();

  constructor(
    private readonly frame: Frame,
    private readonly source: { readonly settings: LightningSettings },
  ) {
    const observer = frame.weather.onLightningObservable.add(({ position, hasBolt }) => {
      if (!(this.age * source.settings.maxFlashesPerSecond >= 1)) return;
      [this.hasBolt, this.age, this.wasShown] = [hasBolt, 0, false];
      const { x, z } = frame.world.positionToRef(this.position.set(position.x, position.y, position.z), origin);
      // A float holds 24 bits.
      const seed = (31 * x + z + 997 * frame.weather.seconds) & 0xffffff;
      frame.dataOf(lookup).uniforms.set("seed", seed);
    });
    frame.arena.own({ dispose: () => observer.remove() });
    flashes.set(frame, this);
  }

  prepare(): void {
    const { deltaSeconds, lights } = this.frame;
    // However slow the frames, each flash shows in one.
    if (this.wasShown) this.age += deltaSeconds;
    this.wasShown ||= deltaSeconds > 0;
    const fading = Math.exp(-this.age / FADE_SECONDS) - Math.exp(-LIFE_SECONDS / FADE_SECONDS);
    const brightness = this.source.settings.strength * Math.max(fading, 0);
    this.showsBolt = this.hasBolt && brightness > 0;
    this.frame
      .dataOf(lookup)
      .uniforms.setVector("origin", this.frame.world.positionToRef(this.position, origin))
      .set("light", (brightness * PEAK * lights.sunIntensity) / lights.outputScale);
  }
}
