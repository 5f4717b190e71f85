import type { WeatherPreset } from "@welkin/settings";
import type { Lightning, Vector } from "@welkin/weather";

/** A place or a velocity on the ground, in meters. */
export interface EastNorth {
  readonly east: number;
  readonly north: number;
}

/** The weather as plain amounts. */
export interface FrameWeather {
  /** At the first camera, with the regions and fronts that it stands in. Only where there are none does it list `layers`. */
  readonly current: WeatherPreset;
  /** Its look, or a plain one where the user has turned looks off. */
  readonly look: WeatherPreset["look"];
  readonly seed: number;
  /** The weather's time. */
  readonly seconds: number;
  /** Its seconds for each real one. */
  readonly timeScale: number;
  /** How long the fade in progress takes in all. Zero when there is none. */
  readonly fadeSeconds: number;
  /** In meters per second. */
  readonly wind: EastNorth;
  /** How far the air has moved. It never wraps, so wrap it at your pattern's period before a shader gets it. */
  readonly drift: EastNorth;
  /** Time and drift for what is near the eye, and would blur at a `timeScale` above 1. They leave out what that adds. */
  readonly near: EastNorth & { readonly seconds: number };
  /** Of open ground at the first camera, from 0 to 1. */
  readonly wetness: number;
  readonly snowCover: number;
  readonly onLightningObservable: { add(callback: (strike: Lightning) => void): { remove(): void } };

  /** From 0 to 1, at a position in the scene. */
  precipitationAt(position: Vector): number;
  /** Has lightning strike from a position in the scene. */
  strike(position: Vector, hasBolt: boolean): void;
}
