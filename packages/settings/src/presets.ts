import * as v from "valibot";
import { check, group, isRecord } from "./check.ts";
import { fetchJson } from "./fetchJson.ts";
import { resolveQuality, type Quality } from "./quality.ts";
import { resolveWeather, type WeatherPreset } from "./weather.ts";

/** The user's own presets, checked and with every field filled in. */
export interface Presets {
  readonly version: 1;
  readonly quality: Readonly<Record<string, Quality>>;
  readonly weather: Readonly<Record<string, WeatherPreset>>;
}

const MAX_FILE_CHARACTERS = 1_000_000;

function objectOf(expected: string): v.GenericSchema<unknown, Record<string, unknown>> {
  return v.custom<Record<string, unknown>>(isRecord, expected);
}

const byName = v.optional(
  v.pipe(objectOf("an object of presets by name"), v.record(v.string(), objectOf("a preset object"))),
  {},
);

const fileSchema = v.pipe(
  objectOf("an object with the keys version, quality, weather"),
  group({
    $schema: v.optional(v.string("the address of a JSON Schema")),
    version: v.optional(v.literal(1, "1, the newest format that this release reads"), 1),
    quality: byName,
    weather: byName,
  }),
);

/** Reads presets from a URL or an object, for the `presets` option. Rejects with a `SettingsError`. */
export async function loadPresets(source: string | URL | object): Promise<Presets> {
  const isAddress = typeof source === "string" || source instanceof URL;
  return checkPresets(isAddress ? await fetchJson(source, "presets", MAX_FILE_CHARACTERS) : source);
}

export function checkPresets(input: unknown): Presets {
  const { version, quality, weather } = check(fileSchema, input, "presets");
  return {
    version,
    quality: mapValues(quality, (preset, name) => resolveQuality(preset, {}, `presets.quality.${name}`)),
    weather: mapValues(weather, (preset, name) => resolveWeather(preset, {}, `presets.weather.${name}`)),
  };
}

function mapValues<A, B>(record: Record<string, A>, map: (value: A, key: string) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}
