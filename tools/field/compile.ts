// Compiles WGSL to a TypeScript module that allocates nothing. Floats become doubles, and integers keep their 32 bits.

import * as ast from "wgsl_reflect/wgsl_reflect.module.js";
import { MATH } from "./builtins.ts";
import { Program } from "./program.ts";
import { parseModules, unsupported } from "./source.ts";
import { Types } from "./types.ts";
import { mapScalars, numberOf, type Value } from "./values.ts";

export interface Interface {
  /** The functions and the scalar constants to export, and the structs whose lists of members to export. */
  readonly exports: readonly string[];
  /** The structs that the WGSL only reads. They stay the caller's own objects, so passing one copies nothing. */
  readonly inputs: readonly string[];
}

const PRELUDE = `
export interface Vec2 { x: number; y: number }
export interface Vec3 extends Vec2 { z: number }
/** A class, because V8 boxes the floats of every literal with these keys once any one of them has held something else. */
export class Vec4 { x = NaN; y = NaN; z = NaN; w = NaN }

export interface Texture {
  /** Writes the filtered texel at coordinates that run from 0 to 1. A flat texture ignores z. */
  sample(at: Readonly<Vec3>, result: Vec4): void;
}`;

/** @param modules WGSL by its path, with no `#import` lines. */
export function compile(modules: ReadonlyMap<string, string>, { exports, inputs }: Interface): string {
  const declarations = parseModules(modules);
  const types = new Types(declarations, inputs);
  const program = new Program(declarations, types);
  const exported = exports.map((name) => {
    const node = declarations.get(name);
    if (node instanceof ast.Function) return exportFunction(node, program);
    if (node instanceof ast.Struct) return exportMembers(node);
    const value = program.global(name, program.newBody());
    return "kind" in value ? `export const ${name} = ${numberOf(value)};` : unsupported(`the export of "${name}"`);
  });
  const code = [...exported, ...Array.from(program.functions.values(), ({ code }) => code)].join("\n\n");
  const resources = [...declarations.values()]
    .filter((node): node is ast.Var => node instanceof ast.Var && node.type!.name !== "sampler")
    .map(({ name, type }) => `readonly ${name}: ${types.nameOf(type!)};`);
  const slots = Array.from({ length: Math.max(program.slots, 1) }, (_, slot) => slot);
  return [
    PRELUDE,
    `export interface Resources {\n${resources.join("\n")}\n}`,
    ...types.interfaces(),
    `const { ${MATH.filter((name) => new RegExp(`\\b${name}\\(`).test(code)).join(", ")} } = Math;`,
    `/** Arguments and results on their way between functions, where as numbers they would be boxed on the heap. */
    const io = new Float64Array(${slots.length}) as Float64Array & Record<${slots.join(" | ")}, number>;
    const at = new Vec4();
    const texel = new Vec4();`,
    code,
  ].join("\n\n");
}

/** It takes its resources first. A vector or a struct comes as an object, and is returned in one that is passed last. */
function exportFunction(node: ast.Function, program: Program): string {
  const { types } = program;
  const body = program.newBody();
  const parameters: string[] = [];
  const values = node.args.map(({ name, type }): Value => {
    const path = body.claim(name);
    parameters.push(`${path}: ${types.nameOf(type)}`);
    if (types.isInput(type)) return { path, type };
    return mapScalars(types.zero(type), ({ kind }, members) => ({ kind, code: [path, ...members].join(".") }));
  });
  const result = program.call(node, values, body);
  const type = types.nameOf(node.returnType!);
  if ("kind" in result) {
    body.write(`return ${numberOf(result)};`);
  } else {
    parameters.push(`result: ${type}`);
    mapScalars(result, (scalar, members) => (body.write(`result.${members.join(".")} = ${numberOf(scalar)};`), scalar));
    body.write("return result;");
  }
  const list = [...program.resourceParameters(body), ...parameters].join(", ");
  return `export function ${node.name}(${list}): ${type} {\n${body.toString()}\n}`;
}

/** For the TypeScript that lays the struct out in a buffer. */
function exportMembers({ name, members }: ast.Struct): string {
  const entries = members.map(({ name, type }) => `${name}: "${type!.getTypeName()}"`);
  return `export const ${name.replace(/\B[A-Z]/g, "_$&").toUpperCase()}_MEMBERS = { ${entries.join(", ")} } as const;`;
}
