import type { WeatherPreset } from "@welkin/settings";
import type { Vector, Weather } from "@welkin/weather";
import type { EastNorth, FrameWeather } from "../api/weather.ts";

/** The time and the drift that a `timeScale` above 1 has added, and that what is near the eye leaves out. */
export type Skipped = Record<"seconds" | "east" | "north", number>;

/** Steps a sky's weather, and shows it to the plugins. */
export class SteppedWeather implements FrameWeather {
  timeScale = 1;
  readonly skipped: Skipped = { seconds: 0, east: 0, north: 0 };
  private readonly unhurried = { seconds: 0, east: 0, north: 0 };
  private readonly velocity = { east: 0, north: 0 };

  /** `north` is the sign of the scene's z toward the north. */
  constructor(
    readonly source: Weather,
    private readonly north: number,
  ) {}

  get current(): WeatherPreset {
    return this.source.current;
  }

  get look(): WeatherPreset["look"] {
    return this.source.look;
  }

  get seed(): number {
    return this.source.timeline.state.seed;
  }

  get seconds(): number {
    return this.source.timeline.state.seconds;
  }

  get fadeSeconds(): number {
    const { start, seconds } = this.source.timeline.state.fade;
    return this.seconds < start + seconds ? seconds : 0;
  }

  get wind(): EastNorth {
    this.velocity.east = this.source.wind.x;
    this.velocity.north = this.source.wind.z * this.north;
    return this.velocity;
  }

  get drift(): EastNorth {
    return this.source.timeline.totals;
  }

  get near(): FrameWeather["near"] {
    const { unhurried, skipped, drift } = this;
    unhurried.seconds = this.seconds - skipped.seconds;
    unhurried.east = drift.east - skipped.east;
    unhurried.north = drift.north - skipped.north;
    return unhurried;
  }

  get focus(): EastNorth {
    return this.source.timeline.state.focus;
  }

  get convection(): number {
    return this.source.timeline.totals.convection;
  }

  get wetness(): number {
    return this.source.wetness;
  }

  get snowCover(): number {
    return this.source.snowCover;
  }

  get onLightningObservable(): FrameWeather["onLightningObservable"] {
    return this.source.onLightningObservable;
  }

  precipitationAt(position: Vector): number {
    return this.source.precipitationAt(position);
  }

  strike(position: Vector, hasBolt: boolean): void {
    this.source.strike(position, hasBolt);
  }

  /** Steps through a frame's real seconds. */
  step(seconds: number): void {
    const { skipped, timeScale } = this;
    const { east, north } = this.drift;
    this.source.step(seconds * timeScale);
    if (timeScale <= 1) return;
    const fraction = 1 - 1 / timeScale;
    skipped.seconds += fraction * seconds * timeScale;
    skipped.east += fraction * (this.drift.east - east);
    skipped.north += fraction * (this.drift.north - north);
  }
}
