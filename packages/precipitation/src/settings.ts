import { amend, group, numberIn, rgbIn, type Rgb, type Schema, type Subset } from "@welkin/settings";

/** How snow lies, and how far roofs count. */
export interface PrecipitationSettings {
  /** The albedo of lying snow. */
  readonly snowColor: Rgb;
  /** Side of the square around the camera in which roofs give shelter. Smaller is sharper. */
  readonly shelterMeters: number;
}

const defaults: PrecipitationSettings = { snowColor: [0.8, 0.82, 0.86], shelterMeters: 160 };

export const precipitationSchema: Schema<PrecipitationSettings> = group({
  snowColor: rgbIn(0, 1),
  shelterMeters: numberIn(10, 5000),
});

export function resolvePrecipitation(changes: Subset<PrecipitationSettings>, base = defaults): PrecipitationSettings {
  return amend(precipitationSchema, base, changes, "precipitation");
}
