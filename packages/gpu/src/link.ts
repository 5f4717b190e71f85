import { scopeOf, type Declaration, type Scope } from "./declarations.ts";

/** A declaration as it stands in a linked shader. */
export interface Linked {
  readonly declaration: Declaration;
  readonly name: string;
  readonly code: string;
}

/** Attributes that take WGSL's own words, or else a name that is neither a member nor an attribute, and what follows it. */
const TOKEN = /@(?:builtin|interpolate)\([^)]*\)|(?<![\w.@])([A-Za-z_]\w*)(?=\s*([(:]?))/g;

/**
 * Gathers the roots and all that they use, and nothing else. WGSL has one namespace, so each declaration gets a name
 * of its own: the one that `nameOf` asks for, with a number where that is taken. A module falls back on `prelude` for
 * the names that it neither declares nor imports.
 *
 * A local variable that shadows a global one is renamed along with it, which changes no meaning and spares a parser.
 */
export function link(
  roots: readonly Declaration[],
  prelude: Scope,
  nameOf = (declaration: Declaration): string => declaration.name,
): Linked[] {
  const names = new Map<Declaration, string>();
  const taken = new Set<string>();
  const include = (declaration: Declaration): string => {
    if (names.has(declaration)) return names.get(declaration)!;
    const wanted = nameOf(declaration);
    const name = taken.has(wanted) ? `${wanted}_${names.size}` : wanted;
    names.set(declaration, name);
    taken.add(name);
    return name;
  };

  roots.forEach(include);
  const linked: Linked[] = [];
  for (const [declaration, name] of names) {
    const scope = scopeOf(declaration.shader);
    const code = declaration.code.replace(TOKEN, (token, word: string | undefined, next: string) => {
      const target = word && (scope.get(word) ?? prelude.get(word));
      const isMember = declaration.kind === "struct" && next === ":";
      return !target || isMember || (target.kind === "fn" && next !== "(") ? token : include(target);
    });
    linked.push({ declaration, name, code });
  }
  return linked;
}
