import * as v from "valibot";
import { check, group, record } from "./check.ts";
import { resolveClimate, type Climate } from "./climate.ts";
import { fetchJson } from "./fetchJson.ts";
import { resolveGenus, type Genus } from "./layer.ts";
import { resolveQuality, type Quality } from "./quality.ts";
import { resolveWeather, type OwnPresets, type WeatherPreset } from "./weather.ts";

/** The user's own presets, checked and with every field filled in. */
export interface Presets {
  readonly version: 1;
  readonly quality: Readonly<Record<string, Quality>>;
  readonly weather: Readonly<Record<string, WeatherPreset>>;
  /** Kinds of cloud for a layer's `genus`. */
  readonly genera?: Readonly<Record<string, Genus>>;
  readonly climates?: Readonly<Record<string, Climate>>;
}

const MAX_FILE_CHARACTERS = 1_000_000;

/** Not Valibot's `record`, which drops keys such as "constructor". */
const byName = v.optional(record("an object of presets by name"), {});
const presetSchema = record("a preset object");

const fileSchema = group({
  $schema: v.optional(v.string("the address of a JSON Schema")),
  version: v.optional(v.literal(1, "1, the newest format that this release reads"), 1),
  quality: byName,
  weather: byName,
  genera: byName,
  climates: byName,
});

/** Reads presets from a URL or an object, for the `presets` option. Rejects with a `SettingsError`. */
export async function loadPresets(source: string | URL | object): Promise<Presets> {
  const isAddress = typeof source === "string" || source instanceof URL;
  return checkPresets(isAddress ? await fetchJson(source, "presets", MAX_FILE_CHARACTERS) : source);
}

export function checkPresets(input: unknown): Presets {
  const file = check(fileSchema, input, "presets");
  const genera = resolveEach(file.genera, resolveGenus, "presets.genera");
  const weather = resolveEach(
    file.weather,
    (each, _, path) => resolveWeather(each, { genera }, path),
    "presets.weather",
  );
  const climates = resolveEach(
    file.climates,
    (each, _, path) => filledIn(each, { genera, weather }, path),
    "presets.climates",
  );
  return {
    version: file.version,
    quality: resolveEach(file.quality, resolveQuality, "presets.quality"),
    weather,
    ...(Object.keys(genera).length > 0 && { genera }),
    ...(Object.keys(climates).length > 0 && { climates }),
  };
}

function filledIn(climate: object, own: OwnPresets, path: string): Climate {
  const spells = resolveClimate(climate as Climate, own, path);
  return { spells: Object.fromEntries(spells.map(({ name, ...spell }) => [name, spell])) };
}

function resolveEach<T>(
  presets: Record<string, unknown>,
  resolve: (preset: object, own: undefined, path: string) => T,
  path: string,
): Record<string, T> {
  const resolved = Object.entries(presets).map(([name, preset]): [string, T] => {
    const place = `${path}.${name}`;
    return [name, resolve(check(presetSchema, preset, place), undefined, place)];
  });
  return Object.fromEntries(resolved);
}
