import { check, flag, group, numberIn, type LayerChoice, type WeatherChanges } from "@welkin/settings";
import * as v from "valibot";
import { humidityOf, visibilityOf, windOf } from "./air.ts";
import { decksOf, instabilityOf } from "./decks.ts";
import { layersOf } from "./layers.ts";
import { observe } from "./observation.ts";
import { presentWeatherOf } from "./presentWeather.ts";
import { groupsOf } from "./text.ts";

/** Where a report's station is, and how the scene's axes lie. */
export interface MetarOptions {
  /** The station's height above sea level, from -500 to 9,000. A report gives cloud bases above it. 0 unless given. */
  readonly stationAltitudeMeters?: number | undefined;
  /** For a scene with `useRightHandedSystem`, whose z is south. */
  readonly rightHanded?: boolean | undefined;
}

const optionsSchema = group({
  stationAltitudeMeters: v.optional(numberIn(-500, 9000), 0),
  rightHanded: v.optional(flag, false),
});

/** Fog is uniform to this height over the station, so that an eye there has the reported visibility. */
const FOG_DEPTH_METERS = 30;
/** What the shipped presets of a full low deck add to the exposure, in stops. */
const OVERCAST_EXPOSURE_EV = 0.5;
/** Layers that do not dim the day so much, even when they fill the sky. */
const THIN_GENERA = ["altocumulus", "altostratus", "cirrus", "cirrocumulus", "cirrostratus"];

/**
 * Turns one METAR or SPECI report into a weather for `sky.weather.set`. It fetches nothing.
 * @throws A `SettingsError` that names the cause, if the text is not one report or an option is wrong.
 */
export function fromMetar(report: string, options: MetarOptions = {}): WeatherChanges {
  const groups = groupsOf(report);
  const { stationAltitudeMeters, rightHanded } = check(optionsSchema, options, "options");
  const observation = observe(groups);
  const present = presentWeatherOf(observation);
  const decks = decksOf(observation, present);
  const layers = layersOf(decks, observation, present, stationAltitudeMeters);
  const humidity = humidityOf(observation, present);
  const visibilityMeters = visibilityOf(observation, present, humidity);
  const look = lookOf(layers, stationAltitudeMeters);
  return {
    layers,
    wind: windOf(observation, rightHanded),
    precipitation: present.precipitation,
    snow: present.snow,
    lightningPerMinute: present.lightningPerMinute,
    instability: instabilityOf(decks, present),
    humidity,
    ...(visibilityMeters !== undefined && { visibilityMeters }),
    ...(Object.keys(look).length > 0 && { look }),
  };
}

function lookOf(layers: readonly LayerChoice[], stationAltitudeMeters: number): NonNullable<WeatherChanges["look"]> {
  const isOvercast = layers.some(({ genus, cover }) => cover === 1 && !THIN_GENERA.includes(genus));
  return {
    ...(stationAltitudeMeters > 0 && { fogBaseMeters: stationAltitudeMeters + FOG_DEPTH_METERS }),
    ...(isOvercast && { exposureEv: OVERCAST_EXPOSURE_EV }),
  };
}
