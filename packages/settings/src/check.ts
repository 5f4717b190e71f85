import * as v from "valibot";
import { isRecord, show } from "./values.ts";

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

/** A function, whose type the caller names. */
export function callback<Callback>(expected: string): Schema<Callback> {
  return v.custom<Callback>((input) => typeof input === "function", expected);
}

/** An object with any keys. Valibot's own would also take an array or a Promise. */
export function record(expected: string): Schema<Record<string, unknown>> {
  return v.custom<Record<string, unknown>>(isRecord, expected);
}

/** An object that refuses unknown keys, so that a misspelt one is an error and not a silent default. */
export function group<const T extends v.ObjectEntries>(
  entries: T,
): Schema<v.InferOutput<v.StrictObjectSchema<T, string>>> {
  const expected = `an object with the keys ${Object.keys(entries).join(", ")}`;
  return v.pipe(record(expected), v.strictObject(entries, expected));
}

/** The error for a value that no schema judges. `path` is what the user calls it. */
export function refusal(path: string, value: unknown, expected: string): SettingsError {
  return new SettingsError(`${path} got ${show(value)}; expected ${expected}.`);
}

/** Returns `input` if it fits the schema. `path` is what the user calls it. */
export function check<T>(schema: Schema<T>, input: unknown, path: string): T {
  return checkWhole(schema, input, input, path);
}

/** `given` is the part of `input` that the user wrote. */
function checkWhole<T>(schema: Schema<T>, input: unknown, given: unknown, path: string): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = [path, v.getDotPath(issue)].filter(Boolean).join(".");
  if (issue.type === "strict_object" && issue.expected === "never")
    throw new SettingsError(`${place} is not a known setting; expected ${issue.message}.`);
  // The message is that of the object, which says nothing of the field that it lacks.
  if (issue.type === "strict_object" && issue.path?.at(-1)?.origin === "key")
    throw refusal(place, undefined, "a value, as it cannot be left out");
  const value = issue.path?.at(-1)?.value ?? issue.input;
  const written = issue.path?.reduce((part, { key }) => (part as ByName | undefined)?.[key as string], given);
  if (issue.path && written === undefined && value !== undefined)
    throw new SettingsError(`${place} is not given, so it is ${show(value)}; expected ${issue.message}.`);
  throw refusal(place, value, issue.message);
}

/**
 * Lays `changes` over `base` and checks the whole, which rules between fields need. A field of `changes` may be
 * `undefined`, but not `changes` itself, which is then most likely a misspelt name.
 */
export function amend<T>(schema: Schema<T>, base: Subset<T>, changes: unknown, path: string): T {
  return checkWhole(schema, changes === undefined ? changes : overlay(base, changes), changes, path);
}

type ByName = Readonly<Record<string, unknown>>;

/** The key that has this name, or else the first that has it in another letter case. */
export function keyOf(presets: ByName, name: string): string | undefined {
  const keys = Object.keys(presets);
  return keys.includes(name) ? name : keys.find((key) => key.toLowerCase() === name.toLowerCase());
}

/** Finds a preset by name, the user's own first. A preset that is given as an object stands for itself. */
export function lookUp(choice: unknown, path: string, shipped: ByName, own: ByName = {}): unknown {
  if (isRecord(choice)) return choice;
  for (const presets of [own, shipped]) {
    const key = typeof choice === "string" ? keyOf(presets, choice) : undefined;
    if (key !== undefined) return presets[key];
  }
  const names = `one of ${Object.keys({ ...shipped, ...own })
    .map(show)
    .join(", ")}`;
  throw refusal(path, choice, typeof choice === "string" ? names : `${names}, or an object of settings`);
}

/** Lays `changes` over `base`, at every depth. */
export function overlay(base: unknown, changes: unknown): unknown {
  if (changes === undefined) return base;
  if (!isRecord(base) || !isRecord(changes)) return changes;
  const changed = Object.entries(changes).map(([key, value]): [string, unknown] => [key, overlay(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}
