// WGSL's types, as layouts of numbers and as TypeScript's types.

import * as ast from "wgsl_reflect/wgsl_reflect.module.js";
import { unsupported, type Declaration } from "./source.ts";
import { AXES, convert, literal, mapScalars, scalarsOf, vector, type Kind, type Value } from "./values.ts";

const KINDS: Readonly<Record<string, Kind>> = { f: "f32", i: "i32", u: "u32", b: "bool" };

export class Types {
  /** The members of each struct that a caller gives or gets. */
  private readonly shown = new Map<string, Set<string>>();

  /** @param inputs The structs that the WGSL only reads, which are passed as the caller's own objects. */
  constructor(
    private readonly declarations: ReadonlyMap<string, Declaration>,
    private readonly inputs: readonly string[],
  ) {}

  isInput(type: ast.Type): boolean {
    return this.inputs.includes(type.name);
  }

  membersOf(type: ast.Type): ast.Member[] | undefined {
    const struct = this.declarations.get(type.name);
    return struct instanceof ast.Struct ? struct.members : undefined;
  }

  zero(type: ast.Type): Value {
    const members = this.membersOf(type);
    if (members) return { parts: Object.fromEntries(members.map(({ name, type }) => [name, this.zero(type!)])) };
    const name = type.getTypeName();
    if (/^(bool|[fiu]32)$/.test(name)) return literal(name as Kind, 0);
    const [, size, letter] = /^vec(\d)([fiub])$/.exec(name) ?? unsupported(`values of the type ${name}`);
    return vector(AXES.slice(0, Number(size)).map(() => literal(KINDS[letter!]!, 0)));
  }

  /** A value of a type, from its numbers in order, or from one for them all. */
  construct(type: ast.Type, values: readonly Value[]): Value {
    const scalars = values.flatMap(scalarsOf);
    let next = 0;
    return mapScalars(this.zero(type), (zero) => convert(scalars[next++] ?? scalars[0] ?? zero, zero.kind));
  }

  /** What a caller's object, or a part of one, holds. */
  read(path: string, type: ast.Type): Value {
    if (this.membersOf(type) || type.isArray || /^(texture|sampler)/.test(type.name)) return { path, type };
    return mapScalars(this.zero(type), ({ kind }, axis) => {
      const code = [path, ...axis].join(".");
      return { kind, code: kind === "u32" ? `(${code} | 0)` : code };
    });
  }

  readMember(path: string, type: ast.Type, name: string): Value {
    const member = this.membersOf(type)?.find((member) => member.name === name);
    if (!member) throw new Error(`${type.name} has no member "${name}".`);
    this.show(type, [name]);
    return this.read(`${path}.${name}`, member.type!);
  }

  /** The type in TypeScript. An input has only the members that are read. */
  nameOf(type: ast.Type): string {
    if (type instanceof ast.ArrayType) return `readonly ${this.nameOf(type.format!)}[]`;
    if (type.name.startsWith("texture")) return "Texture";
    const members = this.membersOf(type);
    if (members) this.show(type, this.isInput(type) ? [] : members.map(({ name }) => name));
    if (members) return type.name;
    return type.name.startsWith("vec") ? `Vec${type.name[3]}` : type.name === "bool" ? "boolean" : "number";
  }

  /** The interfaces of the structs that `nameOf` has named. */
  interfaces(): string[] {
    const written: string[] = [];
    for (const [struct, names] of this.shown) {
      const members = (this.declarations.get(struct) as ast.Struct).members.filter(({ name }) => names.has(name));
      const lines = members.map(({ name, type }) => `${name}: ${this.nameOf(type!)};`);
      written.push(`export interface ${struct} {\n${lines.join("\n")}\n}`);
    }
    return written;
  }

  private show(type: ast.Type, names: readonly string[]): void {
    this.shown.set(type.name, new Set([...(this.shown.get(type.name) ?? []), ...names]));
  }
}
