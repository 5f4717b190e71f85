// Compiles WGSL functions and constants, each when it is first used.
//
// V8 boxes a float on the heap to pass it to a function that it has not inlined. So arguments and results go through
// one typed array, `io`, from which they are read at once. WGSL has no recursion, and JavaScript has one thread.

import * as ast from "wgsl_reflect/wgsl_reflect.module.js";
import { Body } from "./body.ts";
import { MATH } from "./builtins.ts";
import { evaluate } from "./expressions.ts";
import { within, type Declaration } from "./source.ts";
import { compileBlock } from "./statements.ts";
import type { Types } from "./types.ts";
import { convert, mapScalars, scalarsOf, type Value } from "./values.ts";

/** The compiled code's own names, and the words of JavaScript that WGSL allows as names. */
const RESERVED = [...MATH, "io", "at", "texel", "resources", "result", "arguments", "eval", "function", "in", "void"];

export class Program {
  /** Each compiled function's code, and the resources that it reads. */
  readonly functions = new Map<string, { code: string; resources: ReadonlySet<string> }>();
  /** The length that `io` needs. */
  slots = 0;

  constructor(
    readonly declarations: ReadonlyMap<string, Declaration>,
    readonly types: Types,
  ) {}

  newBody(): Body {
    return new Body([...RESERVED, ...this.declarations.keys()]);
  }

  /** The value of a constant, or a resource. */
  global(name: string, body: Body): Value {
    const node = this.declarations.get(name);
    if (node instanceof ast.Override) {
      const value = within(name, () => evaluate(node.value!, { program: this, body, locals: new Map() }));
      return node.type ? this.types.construct(node.type, [value]) : value;
    }
    if (!(node instanceof ast.Var) || node.storage === "private")
      throw new Error(`"${name}" is no constant or resource.`);
    if (node.type!.name !== "sampler") body.resources.add(name);
    return this.types.read(`resources.${name}`, node.type!);
  }

  /** Writes a call. A function that is one `return` is written out in its place, so that its constants fold. */
  call(callee: ast.Function, values: readonly Value[], body: Body): Value {
    const { types } = this;
    if (values.length !== callee.args.length) throw new Error(`${callee.name} takes ${callee.args.length} arguments.`);
    const typed = callee.args.map(({ type }, i) =>
      types.isInput(type) ? values[i]! : types.construct(type, [values[i]!]),
    );
    const [first] = callee.body;
    if (first instanceof ast.Return) {
      const locals = new Map(callee.args.map(({ name }, i) => [name, body.hold(typed[i]!, name)]));
      const result = within(callee.name, () => evaluate(first.value, { program: this, body, locals }));
      return types.construct(callee.returnType!, [result]);
    }
    const resources = this.functions.get(callee.name)?.resources ?? within(callee.name, () => this.compile(callee));
    resources.forEach((name) => body.resources.add(name));
    this.send(
      typed.filter((value) => !("path" in value)),
      body,
    );
    const objects = typed.flatMap((value) => ("path" in value ? [value.path] : []));
    body.write(`$${callee.name}(${[...(resources.size > 0 ? ["resources"] : []), ...objects].join(", ")});`);
    return this.receive(callee.returnType!, callee.name, body, { next: 0 });
  }

  /** The parameters that stand for resources: one, or none. */
  resourceParameters({ resources }: Body): string[] {
    const names = Array.from(resources, (name) => `"${name}"`).sort();
    return names.length > 0 ? [`resources: Pick<Resources, ${names.join(" | ")}>`] : [];
  }

  private compile({ name, args, returnType, body: statements }: ast.Function): ReadonlySet<string> {
    const { types } = this;
    const body = this.newBody();
    const slot = { next: 0 };
    const objects: string[] = [];
    const locals = new Map<string, Value>();
    for (const { name, type } of args) {
      const path = types.isInput(type) && body.claim(name);
      if (path) objects.push(`${path}: ${types.nameOf(type)}`);
      locals.set(name, path ? { path, type } : this.receive(type, name, body, slot));
    }
    compileBlock(statements, { program: this, body, locals }, (value) => {
      this.send([types.construct(returnType!, [value])], body);
      body.write("return;");
    });
    const parameters = [...this.resourceParameters(body), ...objects].join(", ");
    const code = `function $${name}(${parameters}): void {\n${body.toString().replace(/return;$/, "")}}`;
    this.functions.set(name, { code, resources: body.resources });
    return body.resources;
  }

  private send(values: readonly Value[], body: Body): void {
    const scalars = values
      .flatMap(scalarsOf)
      .map((scalar) => (scalar.kind === "bool" ? convert(scalar, "f32") : scalar));
    scalars.forEach(({ code }, slot) => body.write(`io[${slot}] = ${code};`));
    this.slots = Math.max(this.slots, scalars.length);
  }

  private receive(type: ast.Type, name: string, body: Body, slot: { next: number }): Value {
    const read = mapScalars(this.types.zero(type), ({ kind }) => {
      const code = `io[${slot.next++}]`;
      return { kind, code: kind === "f32" ? code : kind === "bool" ? `${code} > 0` : `${code} | 0` };
    });
    return body.hold(read, name);
  }
}
