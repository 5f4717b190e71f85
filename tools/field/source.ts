// Reads WGSL modules into syntax trees.

import { readFileSync } from "node:fs";
import * as ast from "wgsl_reflect/wgsl_reflect.module.js";

export type Declaration = ast.Function | ast.Override | ast.Struct | ast.Var;

/** The text of some files, by path. They are compiled as one, so their `#import` lines are not needed. */
export function readModules(paths: readonly string[]): Map<string, string> {
  return new Map(paths.map((path) => [path, readFileSync(path, "utf8").replace(/^#import .*/gm, "")]));
}

/** The modules' declarations, by name. A constant comes as an `Override`. */
export function parseModules(modules: ReadonlyMap<string, string>): Map<string, Declaration> {
  const declarations = new Map<string, Declaration>();
  for (const [path, text] of modules) {
    within(path, () => {
      // The parser replaces a `const` with its own idea of the value, but leaves an `override` as it is written.
      for (const node of new ast.WgslParser().parse(text.replace(/^const /gm, "override ")) as Declaration[]) {
        if (declarations.has(node.name)) throw new Error(`"${node.name}" is declared twice.`);
        declarations.set(node.name, node);
      }
    });
  }
  return declarations;
}

/** Says where an error arose. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${place}: ${(cause as Error).message}`, { cause });
  }
}

export function unsupported(what: string): never {
  throw new Error(`The compiler in tools/field does not support ${what}.`);
}
