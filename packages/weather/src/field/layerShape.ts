import type { WeatherPreset } from "@welkin/settings";
import { abs, max, min, Point, sin, smoothstep, sqrt } from "../math.ts";
import type { LayerTerms } from "./field.generated.ts";

/** How fast billows rise through a cloud, in meters per second. Fair cumulus has updrafts of 1 to 3. */
export const UPDRAFT = 1.5;

// The rest are tuned by eye.

/** The weight of the sheets' noise in a flat layer, and how heaped a layer is when it has none left. */
const SHEET_WEIGHT = 0.65;
const SHEETLESS_HEAPED = 0.5;
/** The weight of the storm cells in a cumulonimbus layer, and their least weight in fully unstable air. */
const TOWERING_STORM_WEIGHT = 0.97;
const UNSTABLE_STORM_WEIGHT = 0.6;
/** Level meters for each standard deviation of the field: among cumulus, and what sheets and storm cells add. */
const FIELD_METERS = { cumulus: 420, sheets: 1200, storms: 2400 };
/** Samples on a shadow's ray in each quarter of the layer, and how many more a cumulonimbus takes. */
const QUARTER_STEPS = 5;
const TOWERING_QUARTER_STEPS = 5;
/** At this instability all precipitation falls from cells. */
const SHOWERY_INSTABILITY = 0.8;
/** In standard deviations: how far the threshold is lowered at the focus of a showery downpour. */
const FOCUS_LIFT = 1.5;

/** The weather's amounts as the terms of the cloud field, for the shaders and the queries alike. */
export class LayerShape implements LayerTerms {
  /** The meters that the air has moved east, up and north. `update` leaves it alone. */
  readonly drift = new Point();
  /** Where the preset holds exactly: x is meters east, and y north. `update` leaves it alone. */
  readonly focus = new Point();
  /** The preset's own. The base and the top are in meters above sea level. */
  base = NaN;
  top = NaN;
  variation = NaN;
  erosion = NaN;
  /** From 0 for a sheet to 1 for cumulus. */
  heaped = NaN;
  /** From 0 for cumulus to 1 for cumulonimbus. */
  towering = NaN;
  /** The weights of each kind of cloud in the field. Their squares add up to 1. */
  cumulus = NaN;
  sheets = NaN;
  storms = NaN;
  /** Level meters for each standard deviation of the field. */
  fieldMeters = NaN;
  /** The field's value at a cloud's outline. */
  threshold = NaN;
  /** How far that is lowered at the focus, so that the precipitation there has a cloud to fall from. */
  focusLift = NaN;
  /** The fraction of the precipitation that falls only under mature cells. */
  showeriness = NaN;
  /** Samples on a shadow's ray, as many in each quarter of the layer. Too few would stripe the shade of a tower. */
  shadowSteps = NaN;

  update({ cover, type, instability, precipitation, baseMeters, topMeters, variation, erosion }: WeatherPreset): void {
    this.base = baseMeters;
    this.top = topMeters;
    this.variation = variation;
    this.erosion = erosion;
    this.heaped = min(type, 1);
    this.towering = max(type - 1, 0);
    this.sheets = SHEET_WEIGHT * (1 - smoothstep(0, SHEETLESS_HEAPED, this.heaped));
    this.storms = max(TOWERING_STORM_WEIGHT * sin((Math.PI / 2) * this.towering), UNSTABLE_STORM_WEIGHT * instability);
    this.cumulus = sqrt(1 - this.sheets ** 2 - this.storms ** 2);
    this.fieldMeters =
      FIELD_METERS.cumulus + FIELD_METERS.sheets * this.sheets ** 2 + FIELD_METERS.storms * this.storms ** 4;
    this.threshold = thresholdFor(cover);
    this.shadowSteps = 4 * Math.round(QUARTER_STEPS + TOWERING_QUARTER_STEPS * this.towering);
    this.showeriness = min(1, instability / SHOWERY_INSTABILITY);
    this.focusLift = FOCUS_LIFT * this.showeriness * precipitation;
  }
}

/** Tukey's lambda distribution is closest to a standard normal with these. `npm run fit -- quantile` checks them. */
const TUKEY = { lambda: 0.14, scale: 4.91 };
/** Its quantiles grow by up to this fraction in the last few percent of cover, so that no noise crosses them at 0 and 1. */
const END_STRETCH = { gain: 2, power: 40 };

/** The value that a standard normal exceeds this often. */
function thresholdFor(cover: number): number {
  const quantile = TUKEY.scale * ((1 - cover) ** TUKEY.lambda - cover ** TUKEY.lambda);
  return quantile * (1 + END_STRETCH.gain * abs(2 * cover - 1) ** END_STRETCH.power);
}
