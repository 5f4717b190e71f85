// The parts of a saved sky that the panels read, where the sky has no getter for them.
import type { ClockOptions, Quality, SkyDirection, WeatherPreset } from "babylon-welkin";

export interface SavedMap {
  readonly layer: number;
  readonly east: number;
  readonly north: number;
  readonly sizeMeters: readonly [number, number];
  readonly width: number;
  readonly height: number;
  /** A byte for each texel, in base64. */
  readonly cover: string;
}

export interface Look {
  readonly time: (ClockOptions & { readonly date: string }) | null;
  readonly sun: SkyDirection | "time";
  readonly moon: SkyDirection | "time" | null;
  readonly quality: Quality | "auto";
  readonly weather: {
    readonly seed: number;
    readonly fade: { readonly to: WeatherPreset; readonly generation: number };
    readonly ground: Readonly<Record<"wetness" | "snowCover", number | "auto">>;
    readonly climate: {
      readonly spells: readonly { readonly name: string }[];
      readonly index: number;
      readonly draws: number;
    } | null;
    readonly regions: readonly object[];
    readonly maps: readonly SavedMap[];
    readonly voxelClouds: readonly object[];
  };
}

export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** What only the user changes, and the passing of time does not. */
function choicesIn(look: Look): object {
  const { time, weather } = look;
  const { seed, fade, ground, climate, regions, maps, voxelClouds } = weather;
  return {
    ...look,
    time: time?.rate ? { ...time, date: undefined } : time,
    weather: [seed, fade.generation, ground, climate?.spells, regions, maps, voxelClouds],
    skipped: undefined,
  };
}

/** Whether nothing but time lies between two. A weather that a climate has drawn meanwhile is not the user's. */
export function isSameChoice(one: Look, other: Look): boolean {
  const [before, after] = [one.weather, other.weather];
  const isSameWeather = isSame(before.fade.to, after.fade.to) || before.climate?.draws !== after.climate?.draws;
  return isSameWeather && isSame(choicesIn(one), choicesIn(other));
}
