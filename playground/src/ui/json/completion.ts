import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { findNodeAtLocation, getLocation, parseTree } from "jsonc-parser";
import { JSON_SCHEMAS } from "../../../../tools/build/jsonSchemas.ts";
import { GENERA, WEATHERS } from "../../sky/catalog.ts";

/** As much of a JSON Schema as the presets' own uses. */
interface Schema {
  readonly type?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema | readonly Schema[];
  readonly anyOf?: readonly Schema[];
  readonly const?: unknown;
  readonly minimum?: number;
  readonly maximum?: number;
}

/** Fields that take a name, of which the schema knows only that it is text: those shipped, and where the file has its own. */
const NAMES: Readonly<Record<string, readonly [readonly string[], string]>> = {
  genus: [Object.keys(GENERA), "genera"],
  weather: [WEATHERS, "weather"],
};

const branchesOf = (schema: Schema): readonly Schema[] => schema.anyOf?.flatMap(branchesOf) ?? [schema];

function childOf({ properties = {}, additionalProperties, items }: Schema, key: string | number): Schema[] {
  if (typeof key === "number") return [items ?? []].flat().slice(0, 1);
  if (Object.hasOwn(properties, key)) return [properties[key]!];
  return typeof additionalProperties === "object" ? [additionalProperties] : [];
}

const schemasAt = (path: readonly (string | number)[]): readonly Schema[] =>
  path.reduce<readonly Schema[]>(
    (schemas, key) => schemas.flatMap((schema) => childOf(schema, key)).flatMap(branchesOf),
    [JSON_SCHEMAS.presets],
  );

const detailOf = ({ type = "", minimum, maximum }: Schema): string =>
  minimum === undefined ? type : `${minimum} to ${maximum}`;

/** The keys that an object may still have, or the values that a field may. */
export function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const text = state.doc.toString();
  const [typed] = /"?\w*$/.exec(text.slice(Math.max(pos - 60, 0), pos))!;
  if (typed === "" && !explicit) return null;
  const { path, isAtPropertyKey } = getLocation(text, pos);
  const root = parseTree(text);
  const keysAt = (at: typeof path): string[] =>
    ((root && findNodeAtLocation(root, at))?.children ?? []).map(({ children }) => String(children?.[0]?.value));

  let options: Completion[];
  if (isAtPropertyKey) {
    const present = keysAt(path.slice(0, -1));
    options = schemasAt(path.slice(0, -1))
      .flatMap(({ properties = {} }) => Object.entries(properties))
      .filter(([key]) => !present.includes(key))
      .map(([key, schema]) => ({ label: `"${key}"`, apply: `"${key}": `, detail: detailOf(schema) }));
  } else {
    const [shipped = [], group] =
      Object.entries(NAMES).find(([key]) => key === path.at(-1) && path.length > 1)?.[1] ?? [];
    const values = schemasAt(path).flatMap((schema) =>
      schema.type === "boolean" ? [true, false] : (schema.const ?? []),
    );
    options = [...values, ...shipped, ...(group ? keysAt([group]) : [])].map((value) => ({
      label: JSON.stringify(value),
    }));
  }
  // The quote that the editor closed by itself is part of what is replaced.
  const closing = typed.startsWith('"') && text[pos] === '"' ? 1 : 0;
  const matches = options.filter(({ label }) => label.toLowerCase().includes(typed.replace('"', "").toLowerCase()));
  return { from: pos - typed.length, to: pos + closing, options: matches, filter: false };
}
