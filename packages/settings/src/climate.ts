import * as v from "valibot";
import arctic from "../presets/climates/arctic.json" with { type: "json" };
import desert from "../presets/climates/desert.json" with { type: "json" };
import temperate from "../presets/climates/temperate.json" with { type: "json" };
import tropical from "../presets/climates/tropical.json" with { type: "json" };
import { check, group, lookUp, numberIn, record, refusal, type Schema } from "./check.ts";
import { show } from "./values.ts";
import { resolveWeather, weatherSchema, type OwnPresets, type WeatherChoice, type WeatherPreset } from "./weather.ts";

/** One of a climate's weathers, and when it comes. */
export interface SpellChoice {
  /** The preset of the spell's own name, unless given. */
  readonly weather?: WeatherChoice;
  /** How likely it is against the others. 1 unless given. */
  readonly weight?: number;
  /** About how long it lasts before the next is drawn, which may be the same again. 3 unless given. */
  readonly hours?: number;
  /** What multiplies the weight in winter, spring, summer and autumn. */
  readonly seasons?: readonly [number, number, number, number];
  /** What multiplies it at 3, 9, 15 and 21 o'clock by the sun. */
  readonly times?: readonly [number, number, number, number];
  /** The spells that it may follow. Any, unless given. */
  readonly after?: readonly string[] | undefined;
}

/** The weathers that a place has, by name. */
export interface Climate {
  readonly spells: Readonly<Record<string, SpellChoice>>;
}

/** A spell with every field filled in. */
export interface Spell extends Required<Omit<SpellChoice, "after">>, Pick<SpellChoice, "after"> {
  readonly name: string;
  readonly weather: WeatherPreset;
}

const MOST_SPELLS = 64;
const SPELLS = `from 1 to ${MOST_SPELLS} spells`;
const NAMES = "a list of the climate's spells";

const factor = numberIn(0, 1e6);
const factors = (expected: string): Schema<Spell["times"]> =>
  v.optional(v.strictTuple([factor, factor, factor, factor], expected), [1, 1, 1, 1]);
const spellFields = {
  weight: v.optional(factor, 1),
  hours: v.optional(numberIn(0.001, 1e4), 3),
  seasons: factors("[winter, spring, summer, autumn]"),
  times: factors("[night, morning, afternoon, evening]"),
  after: v.optional(v.array(v.string("a spell's name"), NAMES)),
};

/** `weather` says what a spell's weather may be. */
export const spellChoiceSchema = <T>(weather: Schema<T>): Schema<Omit<Spell, "name" | "weather"> & { weather?: T }> =>
  group({ weather: v.optional(weather), ...spellFields });

export const spellsSchema: Schema<readonly Spell[]> = v.pipe(
  v.array(group({ name: v.string("a name"), weather: weatherSchema, ...spellFields }), SPELLS),
  v.minLength(1, SPELLS),
  v.maxLength(MOST_SPELLS, SPELLS),
);

const climateSchema = group({ spells: record("an object of spells by name") });
const choiceSchema = spellChoiceSchema(v.unknown());
const shipped: Readonly<Record<string, unknown>> = { temperate, desert, tropical, arctic };

/** A climate's spells, from its name or from itself. */
export function resolveClimate(
  choice: string | Climate,
  own: OwnPresets & { readonly climates?: Readonly<Record<string, Climate>> | undefined },
  path = "climate",
): Spell[] {
  const { spells } = check(climateSchema, lookUp(choice, path, shipped, own.climates), path);
  const names = Object.keys(spells);
  if (names.length < 1 || names.length > MOST_SPELLS) throw refusal(`${path}.spells`, names.length, SPELLS);
  return names.map((name) => {
    const place = `${path}.spells.${name}`;
    const { weather = name, ...spell } = check(choiceSchema, spells[name], place);
    const stranger = spell.after?.find((each) => !names.includes(each));
    if (stranger !== undefined) throw refusal(`${place}.after`, stranger, `one of ${names.map(show).join(", ")}`);
    return { name, weather: resolveWeather(weather as WeatherChoice, own, `${place}.weather`), ...spell };
  });
}
