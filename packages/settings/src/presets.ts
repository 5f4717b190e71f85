import * as v from "valibot";
import { check, group, isRecord, SettingsError } from "./check.ts";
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
  return checkPresets(isAddress ? await fetchJson(source) : source);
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

async function fetchJson(url: string | URL): Promise<unknown> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`);
    return parseJson(await response.text());
  } catch (cause) {
    const address = String(url).slice(0, 200);
    throw new SettingsError(`Cannot load presets from ${address}: ${(cause as Error).message}.`, { cause });
  }
}

function parseJson(text: string): unknown {
  if (text.length > MAX_FILE_CHARACTERS) throw new Error(`the file is over ${MAX_FILE_CHARACTERS} characters long`);
  if (text.trimStart().startsWith("<")) throw new Error("it is an HTML page, not JSON; check the address");
  if (text.includes("\0")) throw new Error("it is not UTF-8 text; save it as UTF-8");
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`it is not valid JSON, which takes no comments or trailing commas: ${(cause as Error).message}`, {
      cause,
    });
  }
}
