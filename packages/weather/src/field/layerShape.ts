import type { WeatherPreset } from "@welkin/settings";
import { abs, max, min, sin, smoothstep, sqrt } from "../math.ts";

/** How fast billows rise through a cloud, in meters per second. */
export const UPDRAFT = 1.5;

/** The weather's amounts as the terms of the cloud field, for the shaders and the queries alike. */
export class LayerShape {
  /** From 0 for a sheet to 1 for cumulus. */
  heaped = NaN;
  /** From 0 for cumulus to 1 for cumulonimbus. */
  towering = NaN;
  /** The shares of each kind of cloud in the field. Their squares add up to 1. */
  cumulus = NaN;
  sheets = NaN;
  storms = NaN;
  /** Level meters for each unit of the field. */
  fieldMeters = NaN;
  /** The field's value at a cloud's rim. */
  threshold = NaN;
  /** How far that is lowered at the focus, so that the precipitation there has a cloud to fall from. */
  focusLift = NaN;
  /** The share of the precipitation that falls only under mature cells. */
  showeriness = NaN;
  /** Samples on a shadow's ray, as many in each quarter of the layer. Too few would stripe the shade of a tower. */
  shadowSteps = NaN;

  update({ cover, type, instability, precipitation }: WeatherPreset): void {
    this.heaped = min(type, 1);
    this.towering = max(type - 1, 0);
    this.sheets = 0.65 * (1 - smoothstep(0, 0.5, this.heaped));
    this.storms = max(0.97 * sin((Math.PI / 2) * this.towering), 0.6 * instability);
    this.cumulus = sqrt(1 - this.sheets ** 2 - this.storms ** 2);
    this.fieldMeters = 420 + 1200 * this.sheets ** 2 + 2400 * this.storms ** 4;
    // Tukey's lambda approximation of the normal quantile, stretched at its ends so that 0 and 1 are exact.
    this.threshold = 4.91 * ((1 - cover) ** 0.14 - cover ** 0.14) * (1 + 2 * abs(2 * cover - 1) ** 40);
    this.shadowSteps = 4 * Math.round(5 + 5 * this.towering);
    this.showeriness = min(1, 1.25 * instability);
    this.focusLift = 1.5 * this.showeriness * precipitation;
  }
}
