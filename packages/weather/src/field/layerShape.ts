import type { WeatherPreset } from "@welkin/settings";
import type { MixedLayer } from "../layers/mixedLayer.ts";
import { cos, max, min, mix, Point, sin, smoothstep, sqrt } from "../math.ts";
import type { Timeline } from "../time/timeline.ts";
import { PATTERN_CELLS, sheetFill, type LayerTerms, type Vec2 } from "./field.generated.ts";
import { streetsAlong } from "./streets.ts";

/** How fast billows rise through a cloud, in meters per second. Fair cumulus has updrafts of 1 to 3. */
const UPDRAFT = 1.5;
/** The time in which the field's cumulus noise turns full circle, in heaps. A cloud lasts about a third of it, as fair cumulus does. */
const TURNOVER_SECONDS = 3000;
/** The `cellMeters` of a layer that is the field at its own size: among heaps, and for each halving of that in a sheet. */
const HEAP_CELL_METERS = 2000;
const SHEET_HALVINGS = 3;
/** In the field, the pattern's cells are the nearest power of two to that, so that its repeat divides the field's. */
const PATTERN_CELL_METERS = 2048;
/** How far the pattern of each further layer with the same cells is moved, east and north in the field. */
const ORDINAL_SHIFT = { east: 731_000, north: 437_000 };

// The rest are tuned by eye.

/** The weight of the sheets' noise in a flat layer and in a veil, and how heaped a layer is when it has none left. */
const SHEET_WEIGHT = 0.65;
const VEIL_WEIGHT = 0.92;
const SHEETLESS_HEAPED = 0.5;
/** Its weight among cumulus, which it gathers into clusters. */
const CLUSTER_WEIGHT = 0.56;
/** The weight of streets among cumulus, and the winds in meters per second over which they form. */
const STREET_WEIGHT = 0.6;
const STREET_WINDS = { first: 9, whole: 16 };
/** How far an anvil's fibers run for each meter that they rise, from this wind on. */
const FIBERS = { run: 6, wind: 10 };
/** The weight of the storm cells in a cumulonimbus layer, and their least weight in fully unstable air. */
const TOWERING_STORM_WEIGHT = 0.985;
const UNSTABLE_STORM_WEIGHT = 0.6;
/** Level meters for each standard deviation of the field: among cumulus, and what sheets and storm cells add. */
const FIELD_METERS = { cumulus: 420, sheets: 1200, storms: 3800 };
/** Samples on a shadow's ray: through a sheet, through heaps, and how many more a cumulonimbus takes. */
const SHADOW_STEPS = { sheet: 8, heap: 20, towering: 20 };
/** At this instability all precipitation falls from cells. */
const SHOWERY_INSTABILITY = 0.8;
/** In standard deviations: how far the threshold is lowered at the focus of a showery downpour. */
const FOCUS_LIFT = 1.5;
/** How far an anvil and its billows reach past their tower, in thicknesses of the layer. */
const OVERHANG = 0.8;
/** A cloudlet is at most this fraction of its cell thick. */
const CLOUDLET_DEPTH = 0.6;
/** A sheet counts as cover from this optical depth. Its rim is fainter, by up to this many standard deviations of the field. */
const SHOWING_OPTICAL_DEPTH = 0.7;
const THIN_EXCESS = 0.25;
const WIDEST_FAINT_RIM = { water: 0.8, ice: 0.18 };

/** A layer's amounts as the terms of the cloud field, for the shaders and the queries alike. */
export class LayerShape implements LayerTerms {
  /** The meters that the air has moved east and north, and how far the billows have risen in the field. */
  readonly drift = new Point();
  /** The field's lengths for each meter. */
  scale = NaN;
  /** The weights of cloudlets, rolls and fibers in the field, and the length after which they repeat, or 0 with none. */
  readonly pattern = new Point();
  patternMeters = NaN;
  /** The cosine and the sine of the angle by which the cumulus noise has turned. */
  readonly turnover = new Point();
  /** The meters east and north that an anvil's fibers run for each meter that they rise. */
  readonly shear = new Point();
  /** Two trains of streets: the waves of each in the field's repeat, east and north, and its weight. */
  readonly street = new Point();
  readonly nextStreet = new Point();
  /** The layer's own. */
  variation = NaN;
  erosion = NaN;
  sheet = NaN;
  softness = NaN;
  /** From 0 for stratus to 1 for cumulus. */
  heaped = NaN;
  /** From 0 for cumulus to 1 for cumulonimbus. */
  towering = NaN;
  /** The weights of each kind of cloud in the field. Their squares and the pattern's add up to 1. */
  cumulus = NaN;
  sheets = NaN;
  storms = NaN;
  /** Level meters for each standard deviation of the field. */
  fieldMeters = NaN;
  /** How far the threshold is lowered at the focus, so that the precipitation there has a cloud to fall from. */
  focusLift = NaN;
  /** The fraction of the precipitation that falls only under mature cells. */
  showeriness = NaN;
  /** The weather's own. */
  systems = NaN;
  /** The meters by which it spreads past a zone's edge. */
  overhang = NaN;
  /** The fraction of the layer's thickness that a sheet can fill. */
  flatness = NaN;
  /** How far a sheet's threshold is lowered, so that its cover is what shows. */
  faintness = NaN;
  /** Samples on a shadow's ray. Too few would stripe the shade of a tower. */
  shadowSteps = NaN;

  /** `drift` has the air's motion along the ground already. `hasEdge` is whether the layer may end with a zone. */
  update(layer: MixedLayer, weather: WeatherPreset, timeline: Timeline, hasEdge: boolean): void {
    const { type, sheet, cellMeters, precipitationFraction, ordinal } = layer;
    const { seconds } = timeline.state;
    const thickness = layer.topMeters - layer.baseMeters;
    const instability = weather.instability * precipitationFraction * (1 - sheet);
    const halving = 2 ** -Math.round(SHEET_HALVINGS * sheet);
    this.scale = (HEAP_CELL_METERS * halving) / cellMeters;
    this.drift.x += (ordinal * ORDINAL_SHIFT.east) / this.scale;
    this.drift.y = seconds * UPDRAFT;
    const turned = ((1 - sheet) * 2 * Math.PI * seconds) / TURNOVER_SECONDS;
    this.turnover.x = cos(turned);
    this.turnover.y = sin(turned);
    this.drift.z += (ordinal * ORDINAL_SHIFT.north) / this.scale;
    this.variation = layer.variation;
    this.erosion = layer.erosion;
    this.sheet = sheet;
    this.softness = layer.softness;
    this.heaped = min(type, 1) * (1 - sheet);
    this.towering = max(type - 1, 0) * (1 - sheet);
    this.weigh(layer, instability, timeline.prevailing);
    this.patternMeters =
      layer.cells + layer.rolls + layer.fibers > 0 ? PATTERN_CELLS * PATTERN_CELL_METERS * halving : 0;
    this.shadowSteps = Math.round(
      mix(SHADOW_STEPS.heap, SHADOW_STEPS.sheet, sheet) + SHADOW_STEPS.towering * this.towering,
    );
    this.showeriness = min(1, instability / SHOWERY_INSTABILITY);
    this.focusLift = FOCUS_LIFT * this.showeriness * weather.precipitation;
    this.systems = layer.variation * (weather.systems ?? 0);
    this.overhang = hasEdge ? OVERHANG * this.towering * thickness : 0;
    this.flatness = mix(1, min(1, (CLOUDLET_DEPTH * cellMeters) / thickness), min(1, 2 * layer.cells));
    // A thin column's fill grows as its excess to the power of 1.5.
    const opticalDepth = layer.extinctionPerMeter * thickness * sheetFill(this, THIN_EXCESS);
    const showing = THIN_EXCESS * Math.cbrt((SHOWING_OPTICAL_DEPTH / opticalDepth) ** 2);
    this.faintness = min(showing, mix(WIDEST_FAINT_RIM.water, WIDEST_FAINT_RIM.ice, layer.ice));
  }

  private weigh({ cells, rolls, fibers, sheet, softness }: MixedLayer, instability: number, wind: Vec2): void {
    const whole = max(cells + rolls + fibers, 1);
    const rest = sqrt(max(1 - (cells + rolls + fibers), 0));
    const sheets =
      mix(SHEET_WEIGHT, VEIL_WEIGHT, sheet * softness) * (1 - smoothstep(0, SHEETLESS_HEAPED, this.heaped));
    const storms = max(TOWERING_STORM_WEIGHT * sin((Math.PI / 2) * this.towering), UNSTABLE_STORM_WEIGHT * instability);
    this.pattern.x = sqrt(cells / whole);
    this.pattern.y = sqrt(rolls / whole);
    this.pattern.z = sqrt(fibers / whole);
    this.storms = rest * storms;
    const left = rest * sqrt(1 - sheets ** 2 - storms ** 2);
    const clusters = CLUSTER_WEIGHT * this.heaped;
    const speed = sqrt(wind.x ** 2 + wind.y ** 2);
    const strength = smoothstep(STREET_WINDS.first, STREET_WINDS.whole, speed);
    const streets = STREET_WEIGHT * strength * this.heaped * (1 - this.towering);
    this.sheets = sqrt((rest * sheets) ** 2 + (left * clusters) ** 2);
    this.cumulus = left * sqrt(1 - clusters ** 2 - streets ** 2);
    this.street.z = left * streets;
    streetsAlong(wind, this.street, this.nextStreet);
    this.shear.x = (FIBERS.run * wind.x) / max(speed, FIBERS.wind);
    this.shear.y = (FIBERS.run * wind.y) / max(speed, FIBERS.wind);
    this.fieldMeters = FIELD_METERS.cumulus + FIELD_METERS.sheets * sheets ** 2 + FIELD_METERS.storms * storms ** 4;
  }
}
