import * as v from "valibot";

/** A setting was refused. The message names its path, the value it got and what would do. */
export class SettingsError extends Error {
  override readonly name = "SettingsError";
}

/** Any subset of a group of settings, at any depth. */
export type Subset<T> = {
  readonly [K in keyof T]?: T[K] extends readonly unknown[] ? T[K] : T[K] extends object ? Subset<T[K]> : T[K];
};

/** A schema whose checked output is `T`. */
export type Schema<T> = v.GenericSchema<unknown, T>;

/** Linear red, green and blue. */
export type Rgb = readonly [number, number, number];

export function numberIn(min: number, max: number): Schema<number> {
  const expected = `a number from ${min} to ${max}`;
  return v.pipe(v.number(expected), v.minValue(min, expected), v.maxValue(max, expected));
}

export function integerIn(min: number, max: number): Schema<number> {
  const expected = `a whole number from ${min} to ${max}`;
  return v.pipe(v.number(expected), v.integer(expected), v.minValue(min, expected), v.maxValue(max, expected));
}

export function oneOf<const T extends readonly (string | number | boolean)[]>(options: T): Schema<T[number]> {
  const expected = `one of ${options.map((option) => JSON.stringify(option)).join(", ")}`;
  return v.union(
    options.map((option) => v.literal(option)),
    expected,
  );
}

export function rgbIn(min: number, max: number): Schema<Rgb> {
  const channel = numberIn(min, max);
  return v.strictTuple([channel, channel, channel], "[red, green, blue]");
}

export const flag: Schema<boolean> = v.boolean("true or false");

/** An object that refuses unknown keys, so that a misspelt one is an error and not a silent default. */
export function group<const T extends v.ObjectEntries>(entries: T): v.StrictObjectSchema<T, string> {
  return v.strictObject(entries, `an object with the keys ${Object.keys(entries).join(", ")}`);
}

/** Returns `input` if it fits the schema. `path` is what the user calls it. */
export function check<T>(schema: Schema<T>, input: unknown, path: string): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = [path, v.getDotPath(issue)].filter(Boolean).join(".");
  const unknownKey = issue.type === "strict_object" && issue.expected === "never";
  const value = issue.path?.at(-1)?.value ?? issue.input;
  const got = unknownKey ? "is not a known setting" : `got ${show(value)}`;
  throw new SettingsError(`${place} ${got}; expected ${issue.message}.`);
}

/** Lays `changes` over `base` and checks the whole, which rules between fields need. */
export function amend<T>(schema: Schema<T>, base: Subset<T>, changes: unknown, path: string): T {
  return check(schema, overlay(base, changes), path);
}

/** Finds a preset by name, in any letter case. */
export function lookUp<T>(presets: Readonly<Record<string, T>>, name: string, path: string): T {
  const names = Object.keys(presets);
  const match = names.includes(name) ? name : names.find((known) => known.toLowerCase() === name.toLowerCase());
  return presets[check(oneOf(names), match ?? name, path)] as T;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Lays `changes` over `base`, at every depth. */
export function overlay(base: unknown, changes: unknown): unknown {
  if (changes === undefined) return base;
  if (!isRecord(base) || !isRecord(changes)) return changes;
  const changed = Object.entries(changes).map(([key, value]): [string, unknown] => [key, overlay(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}

function show(value: unknown): string {
  if (isRecord(value)) return "an object";
  const text = typeof value === "string" || Array.isArray(value) ? JSON.stringify(value) : String(value);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
