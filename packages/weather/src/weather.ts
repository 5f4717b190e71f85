import {
  check,
  numberIn,
  resolveWeather,
  type Presets,
  type WeatherChoice,
  type WeatherPreset,
} from "@welkin/settings";
import { blendToRef } from "./blend.ts";

const duration = numberIn(0, 1e9);

/**
 * The weather over time. It needs no Babylon and no GPU.
 *
 * Its state is a closed form of the time since the last command, so it is the same at any frame rate.
 */
export class Weather {
  /** The amounts in force now. */
  readonly current: WeatherPreset;
  /** @internal How far the air has moved along the scene's x and z, in meters. */
  readonly drift = { x: 0, z: 0 };
  /** @internal Weather seconds since the start. */
  seconds = 0;
  /** @internal Counts changes made at once, after which no history holds. */
  jumps = 0;

  private readonly velocity = { x: 0, y: 0, z: 0 };
  private readonly presets: Presets["weather"] | undefined;
  private fade: Fade;

  constructor(choice: WeatherChoice = "fair", options: { presets?: Presets } = {}) {
    this.presets = options.presets?.weather;
    const preset = resolveWeather(choice, this.presets);
    this.current = structuredClone(preset);
    this.fade = { from: preset, to: preset, start: 0, seconds: 0, drift: { ...this.drift } };
    this.step(0);
  }

  /** The way the air moves, in meters per second along the scene's axes. */
  get wind(): Readonly<{ x: number; y: number; z: number }> {
    return this.velocity;
  }

  /** Changes the weather: at once, or over `seconds` from the present mix, so that an interrupted fade has no jump. */
  set(choice: WeatherChoice, options: { seconds?: number } = {}): void {
    const to = resolveWeather(choice, this.presets);
    const seconds = check(duration, options.seconds ?? 0, "seconds");
    this.fade = { from: structuredClone(this.current), to, start: this.seconds, seconds, drift: { ...this.drift } };
    if (seconds === 0) this.jumps++;
    this.step(0);
  }

  /** Steps the weather by hand. */
  advance(seconds: number): void {
    this.step(check(duration, seconds, "seconds"));
  }

  /** @internal `advance` without the check, for the frame loop. */
  step(seconds: number): void {
    this.seconds += seconds;
    const { from, to, start, seconds: length, drift } = this.fade;
    const elapsed = this.seconds - start;
    const progress = elapsed < length ? elapsed / length : 1;
    blendToRef(from, to, progress * progress * (3 - 2 * progress), this.current);
    this.velocity.x = this.current.wind[0];
    this.velocity.z = this.current.wind[1];

    // The integral of that smoothstep over time: how long the new wind has, in effect, blown.
    const underNewWind = length * progress ** 3 * (1 - progress / 2) + Math.max(0, elapsed - length);
    const underOldWind = elapsed - underNewWind;
    this.drift.x = drift.x + from.wind[0] * underOldWind + to.wind[0] * underNewWind;
    this.drift.z = drift.z + from.wind[1] * underOldWind + to.wind[1] * underNewWind;
  }
}

interface Fade {
  readonly from: WeatherPreset;
  readonly to: WeatherPreset;
  readonly start: number;
  readonly seconds: number;
  /** Where the air was at the start. */
  readonly drift: { readonly x: number; readonly z: number };
}
