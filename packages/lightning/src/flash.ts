import type { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { LightningSettings } from "@welkin/settings";
import type { Discharge } from "@welkin/weather";
import type { Frame } from "../frame/frame.ts";
import { CONSTANTS } from "../shaders/constants.ts";

/** A flash is one pulse, with no flicker, so that it counts as one. It fades to 1/e in the first of these times. */
const FADE_SECONDS = 0.08;
const LIFE_SECONDS = 0.3;
/** The radiance of the cloud nearest the channel, for each unit of `sunIntensity`, whatever the hour. Tuned by eye. */
const PEAK = 0.35;

/** The lightning that shows now. It runs on the frames' own clock, since the limits are there for the viewer. */
export class Flash {
  discharge: Discharge | undefined;
  /** From the setting's strength down to 0. */
  brightness = 0;
  private age = Infinity;
  private wasShown = true;
  private readonly observer: { remove(): void };

  constructor(
    private readonly frame: Frame,
    public settings: LightningSettings,
  ) {
    this.observer = frame.weather.onLightningObservable.add(({ discharge }) => {
      if (this.age * this.settings.maxFlashesPerSecond >= 1)
        [this.discharge, this.age, this.wasShown] = [discharge, 0, false];
    });
  }

  /** However slow the frames, each flash shows in one. An engine that is stepped by hand reports no time at all. */
  step(seconds: number): void {
    if (this.wasShown) this.age += seconds || 1 / 60;
    this.wasShown = true;
  }

  write(eye: Vector3): void {
    const { uniforms, lighting } = this.frame;
    const fading = Math.exp(-this.age / FADE_SECONDS) - Math.exp(-LIFE_SECONDS / FADE_SECONDS);
    this.brightness = this.settings.strength * Math.max(fading, 0);
    const light = (this.brightness * PEAK * lighting.sunIntensity) / lighting.outputScale;
    const origin = this.discharge?.origin ?? eye;
    const squared = (origin.x - eye.x) ** 2 + (origin.y - eye.y) ** 2 + (origin.z - eye.z) ** 2;
    uniforms
      .setVector("flashOrigin", origin)
      .set("flashLight", light)
      .set("flashAtEye", light / (1 + squared / CONSTANTS.FLASH_SPREAD_METERS ** 2));
  }

  dispose(): void {
    this.observer.remove();
  }
}
