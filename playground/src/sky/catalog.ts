// What Welkin ships, in the order of the pictures in the docs, and which of it is in force.
import { type FullSky, type Presets, type Quality, type WeatherChoice, type WeatherPreset } from "babylon-welkin";
import { AtmospherePlugin, type AtmosphereSettings } from "babylon-welkin/atmosphere";
import { Weather } from "babylon-welkin/weather";
import { isSame, type Look } from "../design/look.ts";

export const WEATHERS = [
  ...["clear", "fair", "overcast", "rain", "storm", "fog", "snow", "wispy"],
  ...["veiled", "mackerel", "layered", "watery", "cloudy", "drizzle", "downpour", "showers"],
];

export const GENERA = {
  cirrus: "High wisps",
  cirrocumulus: "High grains",
  cirrostratus: "Milky veil",
  altocumulus: "Mackerel sky",
  altostratus: "Gray sheet",
  nimbostratus: "Rain cloud",
  stratocumulus: "Low rolls",
  stratus: "Low blanket",
  cumulus: "Fair heaps",
  cumulonimbus: "Thunderheads",
};

export const AIRS = { earth: "Pure", continental: "Inland", maritime: "Sea air", urban: "City", desert: "Desert" };
const CLIMATES = ["temperate", "desert", "tropical", "arctic"];
const QUALITIES = ["low", "medium", "high", "ultra"];

/** Works a shipped preset out once. */
function once<T>(make: (name: string) => T): (name: string) => T {
  const made = new Map<string, T>();
  return (name) => made.get(name) ?? made.set(name, make(name)).get(name)!;
}

/** With every field filled in. */
export const resolved = (choice: WeatherChoice, presets?: Presets): WeatherPreset =>
  structuredClone(new Weather(choice, presets && { presets }).current);

const shippedWeather = once(resolved);

export const weatherNames = (presets: Presets): string[] => [
  ...new Set([...WEATHERS, ...Object.keys(presets.weather)]),
];

export const weatherNamed = (name: string, { weather }: Presets): WeatherPreset =>
  Object.hasOwn(weather, name) ? weather[name]! : shippedWeather(name);

/** The sky works out a look from a visibility, so that is left out. */
export function nameOfWeather(weather: WeatherPreset, presets: Presets): string | undefined {
  const amountsOf = (each: WeatherPreset): unknown =>
    Object.entries(each)
      .filter(([key, value]) => value !== undefined && !(key === "look" && each.visibilityMeters))
      .sort();
  return weatherNames(presets).findLast((name) => isSame(amountsOf(weatherNamed(name, presets)), amountsOf(weather)));
}

export const airNamed = once((name) => new AtmospherePlugin(name as keyof typeof AIRS).settings);

export const nameOfAir = ({ mieScatteringPerKm }: AtmosphereSettings): string | undefined =>
  Object.keys(AIRS).find((name) => isSame(airNamed(name).mieScatteringPerKm, mieScatteringPerKm));

export const climateNames = ({ climates = {} }: Presets): string[] => [
  ...new Set([...CLIMATES, ...Object.keys(climates)]),
];

const spellsByPresets = new WeakMap<Presets, (name: string) => unknown>();

export function nameOfClimate({ weather: { climate } }: Look, presets: Presets): string | undefined {
  const spellsOf =
    spellsByPresets.get(presets) ??
    once((name) => {
      const weather = new Weather("clear", { presets });
      weather.setClimate(name);
      return (weather.save() as Look["weather"]).climate?.spells;
    });
  spellsByPresets.set(presets, spellsOf);
  return climate ? climateNames(presets).find((name) => isSame(spellsOf(name), climate.spells)) : undefined;
}

let shippedQualities: Record<string, Quality> | undefined;

/** Only a sky can say what a shipped level is, and none takes effect before the next frame. */
export function qualitiesOf(sky: FullSky, { quality }: Look, presets: Presets): Record<string, Quality> {
  if (!shippedQualities) {
    shippedQualities = Object.fromEntries(QUALITIES.map((name) => [name, (sky.setQuality(name), sky.quality)]));
    sky.setQuality(quality);
  }
  return { ...shippedQualities, ...presets.quality };
}
