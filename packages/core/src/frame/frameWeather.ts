import { SmoothStep } from "@babylonjs/core/Maths/math.scalar.functions.js";
import { resolveWeather, type WeatherPreset } from "@welkin/settings";
import { cloudscapes, Point, setCalendar, type Clock, type Vector, type Weather } from "@welkin/weather";
import type { EastNorth, FrameWeather } from "../api/weather.ts";

/** The time and the drift that a `timeScale` above 1 has added, and that what is near the eye leaves out. */
export type Skipped = Record<"seconds" | "east" | "north", number>;

/** Between these altitudes an eye comes to see so much of a globe that the region beneath it no longer sets the look. */
const [LOCAL_METERS, DISTANT_METERS] = [15_000, 60_000];

/** Steps a sky's weather, and shows it to the plugins. */
export class SteppedWeather implements FrameWeather {
  timeScale = 1;
  readonly skipped: Skipped = { seconds: 0, east: 0, north: 0 };
  private readonly unhurried = { seconds: 0, east: 0, north: 0 };
  private readonly velocity = { east: 0, north: 0 };
  /** The first camera's place, in meters east, above sea level and north, and room for what is found there. */
  private readonly eye = new Point().setAll(0);
  private readonly atEye = resolveWeather({});
  private readonly ground = new Point();

  constructor(readonly source: Weather) {
    cloudscapes.set(this, source.cloudscape);
  }

  get current(): WeatherPreset {
    const { zones, tangent } = this.source.cloudscape;
    const height = tangent ? (this.eye.y - LOCAL_METERS) / (DISTANT_METERS - LOCAL_METERS) : 0;
    return zones.weatherAt(this.eye, this.atEye, SmoothStep(1, 0, height));
  }

  get look(): WeatherPreset["look"] {
    return this.source.lookOf(this.current);
  }

  get seed(): number {
    return this.source.timeline.state.seed;
  }

  get seconds(): number {
    return this.source.timeline.state.seconds;
  }

  get fadeSeconds(): number {
    const { fade } = this.source.timeline.state;
    const { start, seconds } = fade.seconds > 0 ? fade : (fade.fronts.at(-1) ?? fade);
    return this.seconds < start + seconds ? seconds : 0;
  }

  get wind(): EastNorth {
    this.velocity.east = this.source.wind.x;
    this.velocity.north = this.source.wind.z * this.source.cloudscape.space.north;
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

  get wetness(): number {
    return this.source.cloudscape.zones.groundAt(this.eye, this.ground).x;
  }

  get snowCover(): number {
    return this.source.cloudscape.zones.groundAt(this.eye, this.ground).y;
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

  /** Takes the first camera's `eye.position`, and its place. They differ only on a globe. */
  follow(eye: Vector, place: Vector): void {
    this.source.listener = place;
    this.source.cloudscape.follow(place, this.eye.copyFrom(eye));
  }

  /** Sets the weather's calendar by a clock whose rate is for each real second. A globe's is that of its focus. */
  followClock(clock: Clock): void {
    const { milliseconds, rate } = clock;
    const { latitude, longitude } = this.source.focusPlace ?? clock;
    const pace = this.timeScale > 0 ? rate / this.timeScale : 0;
    setCalendar(this.source.timeline.state, { milliseconds, latitude, longitude, rate: pace });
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
