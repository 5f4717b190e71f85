import type { Shader } from "./shader.ts";

/** A function, struct, constant or variable at the top level of a module. */
export interface Declaration {
  readonly kind: string;
  readonly name: string;
  readonly code: string;
  readonly shader: Shader;
}

export type Scope = ReadonlyMap<string, Declaration>;

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const HEAD = /^(?:@\w+(?:\([^)]*\))?\s*)*(fn|struct|const|override|alias|var)(?:\s*<[^>]*>\s*|\s+)(\w+)/;

const parsed = new WeakMap<Shader, readonly Declaration[]>();
const scopes = new WeakMap<Shader, Scope>();

/** A module's own declarations, without their comments. */
export function declarationsOf(shader: Shader): readonly Declaration[] {
  if (!parsed.has(shader)) parsed.set(shader, parse(shader));
  return parsed.get(shader)!;
}

/** The names that a module sees: its own, and then those of its imports, the nearest first. */
export function scopeOf(shader: Shader): Scope {
  if (scopes.has(shader)) return scopes.get(shader)!;
  const scope = new Map<string, Declaration>();
  // A set's iterator also visits what is added meanwhile, which makes this a breadth-first search.
  const modules = new Set([shader]);
  for (const module of modules) {
    for (const declaration of declarationsOf(module))
      if (!scope.has(declaration.name)) scope.set(declaration.name, declaration);
    for (const imported of module.imports) modules.add(imported);
  }
  scopes.set(shader, scope);
  return scope;
}

function parse(shader: Shader): Declaration[] {
  const text = shader.code.replace(COMMENT, "");
  const pieces: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/[{};]/g)) {
    depth += Number(mark === "{") - Number(mark === "}");
    if (depth === 0) pieces.push(text.slice(start, (start = index + 1)).trim());
  }
  const rest = text.slice(start).trim();
  if (rest) throw new Error(`This WGSL lacks a closing brace or semicolon: ${firstLineOf(rest)}`);

  const names = new Set<string>();
  return pieces
    .filter((code) => code !== ";")
    .map((code) => {
      const [, kind, name] = HEAD.exec(code) ?? [];
      if (!kind || !name)
        throw new Error(`Expected a WGSL function, struct, constant or variable: ${firstLineOf(code)}`);
      if (kind === "var" && code.startsWith("@"))
        throw new Error(`Declare "${name}" with no @group or @binding, since resources are bound by name.`);
      if (names.has(name)) throw new Error(`This WGSL declares "${name}" twice.`);
      names.add(name);
      return { kind, name, code, shader };
    });
}

const firstLineOf = (code: string): string => code.split("\n", 1)[0]!;
