// What can be told of a value of any type.

const MOST_CHARACTERS = 60;
/** Enough for a color, a quaternion or a short list of names. */
const MOST_ITEMS = 6;

/** "Object", "Array", "Promise", "Map" and so on. Unlike `instanceof`, it holds for a value from another window. */
const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice("[object ".length, -1);

/** Whether a value holds its data under its keys, as a Promise, a Map or a Date does not. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return ["Object", "Module"].includes(tagOf(value));
}

/** Whether two checked groups of settings hold the same values. A schema gives their keys one order. */
export function isSame(one: object, other: object): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** A value as an error message shows it. */
export function show(value: unknown): string {
  const text = Array.isArray(value) ? showList(value) : showOne(value);
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
}

function showList(items: readonly unknown[]): string {
  return `[${Array.from(items.slice(0, MOST_ITEMS), showOne).join(",")}${items.length > MOST_ITEMS ? ",…" : ""}]`;
}

function showOne(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  const tag = tagOf(value);
  if (tag === "Promise") return "a Promise, which needs an `await`";
  if (tag === "Date" && Number.isNaN(Number(value))) return "an invalid Date";
  const { getClassName } = value as { getClassName?: unknown };
  const kind = typeof getClassName === "function" ? String(getClassName.call(value)) : isRecord(value) ? "object" : tag;
  return `${/^[aeio]/i.test(kind) ? "an" : "a"} ${kind}`;
}

/** A plain or a typed array. */
export const isArrayLike = (value: unknown): boolean =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
