import { amendWeather, isRecord, SettingsError, SUMMED_UP } from "@welkin/settings";
import type { OwnPresets, WeatherChanges, WeatherPreset } from "@welkin/settings";
import { withVisibility } from "./visibility.ts";

/** What `weather.adjust` comes to. */
export interface Adjustment {
  /** The weather with the changes. */
  readonly to: WeatherPreset;
  /** The fields that were given, as they were checked, and those that follow from them. */
  readonly changes: WeatherChanges;
}

/** The fields of a look that a visibility sets. */
const OF_VISIBILITY = ["haze", "fogPerMeter", "fogFalloffMeters", "fogBaseMeters", "visibleOpticalDepth"] as const;

/** Checks changes to a weather. `groundMeters` is the altitude at which its visibility holds. */
export function adjustmentOf(
  base: WeatherPreset,
  given: WeatherChanges,
  own: OwnPresets,
  groundMeters: number,
): Adjustment {
  const amended = amendWeather(base, given, own, "weather");
  const summedUp = base.layers && !given.layers && SUMMED_UP.find((name) => given[name] !== undefined);
  if (summedUp)
    throw new SettingsError(
      `weather.${summedUp} cannot be adjusted in a weather that has layers. Adjust weather.layers.`,
    );

  // Haze or fog that is set by hand takes over from the visibility.
  const { visibilityMeters, ...rest } = amended;
  const isByHand =
    given.visibilityMeters === undefined && OF_VISIBILITY.some((name) => given.look?.[name] !== undefined);
  const to = withVisibility(isByHand ? rest : amended, groundMeters);
  const follows =
    !isByHand &&
    visibilityMeters !== undefined &&
    to.look.fogPerMeter + to.look.haze !== base.look.fogPerMeter + base.look.haze;
  const names = {
    ...given,
    ...(given.layers && Object.fromEntries(SUMMED_UP.map((name) => [name, true]))),
    ...(follows && { look: { ...given.look, ...Object.fromEntries(OF_VISIBILITY.map((name) => [name, true])) } }),
  };
  return { to, changes: picked(to, names) };
}

/** The fields of `values` that `names` has too, at every depth. */
function picked(values: object, names: object): object {
  const entries = Object.entries(names).filter(([, name]) => name !== undefined);
  return Object.fromEntries(
    entries.map(([key, name]): [string, unknown] => {
      const value: unknown = Reflect.get(values, key);
      return [key, isRecord(name) ? picked(value as object, name) : value];
    }),
  );
}
