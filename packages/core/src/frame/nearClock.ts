import type { Weather } from "@welkin/weather";

/** The weather's time and drift, less what a `timeScale` above 1 adds. Drops and waves would blur at such a pace. */
export class NearClock {
  private readonly skipped = { seconds: 0, east: 0, north: 0 };

  constructor(private readonly weather: Weather) {}

  get seconds(): number {
    return this.weather.timeline.state.seconds - this.skipped.seconds;
  }

  /** How far the air has moved, in meters. */
  get east(): number {
    return this.weather.timeline.totals.east - this.skipped.east;
  }

  get north(): number {
    return this.weather.timeline.totals.north - this.skipped.north;
  }

  /** Steps the weather through a frame's real seconds. */
  step(seconds: number, timeScale: number): void {
    const { weather, skipped } = this;
    const { east, north } = weather.timeline.totals;
    weather.step(seconds * timeScale);
    if (timeScale <= 1) return;
    const share = 1 - 1 / timeScale;
    skipped.seconds += share * seconds * timeScale;
    skipped.east += share * (weather.timeline.totals.east - east);
    skipped.north += share * (weather.timeline.totals.north - north);
  }
}
