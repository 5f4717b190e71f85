// Compiles WGSL expressions. A call becomes statements ahead of the expression, which is safe as none has side effects.

import * as ast from "wgsl_reflect/wgsl_reflect.module.js";
import type { Body } from "./body.ts";
import { BUILTINS } from "./builtins.ts";
import type { Program } from "./program.ts";
import { unsupported } from "./source.ts";
import { AXES, binary, eachLane, literal, scalarsOf, unary, vector, type Kind, type Value } from "./values.ts";

/** Where an expression stands: in which function, and among which local names. */
export interface Scope {
  readonly program: Program;
  readonly body: Body;
  readonly locals: Map<string, Value>;
}

export function evaluate(node: ast.Expression, scope: Scope): Value {
  // The parser loses the inner `.b` of `(a.b).c`.
  if (node.hasParen && node.postfix && !(node instanceof ast.Operator)) unsupported("parentheses around a lone member");
  let value = primary(node, scope);
  for (let next = node.postfix; next; next = next.postfix) {
    value =
      next instanceof ast.ArrayIndex
        ? element(value, next, scope)
        : member(value, (next as ast.StringExpr).value, scope);
  }
  return value;
}

function primary(node: ast.Expression, scope: Scope): Value {
  const { program, body, locals } = scope;
  const all = (nodes: ast.Expression[] | null): Value[] => (nodes ?? []).map((each) => evaluate(each, scope));
  if (node instanceof ast.LiteralExpr) return literal(node.type.name.replace("x32", "int") as Kind, node.scalarValue);
  if (node instanceof ast.VariableExpr) return locals.get(node.name) ?? program.global(node.name, body);
  if (node instanceof ast.UnaryOperator) return eachLane(all([node.right]), (lane) => unary(node.operator, lane));
  if (node instanceof ast.BinaryOperator)
    return combine(node.operator, evaluate(node.left, scope), evaluate(node.right, scope), body);
  if (node instanceof ast.CreateExpr) return construct(node.type!, all(node.args), scope);
  if (node instanceof ast.CallExpr) return call(node.name, all(node.args), scope);
  return unsupported(`the expression "${node.astNodeType}"`);
}

/** A scalar that meets a vector is computed once. */
export function combine(operator: string, left: Value, right: Value, body: Body): Value {
  const isMixed = "kind" in left !== "kind" in right;
  const operands = [left, right].map((value) => (isMixed && "kind" in value ? body.hold(value, "each") : value));
  return eachLane(operands, (a, b) => binary(operator, a, b));
}

function construct(type: ast.Type, values: Value[], { program, body }: Scope): Value {
  const isSplat = type.name.startsWith("vec") && values.flatMap(scalarsOf).length === 1;
  return program.types.construct(type, isSplat ? [body.hold(values[0]!, "each")] : values);
}

function call(name: string, values: Value[], scope: Scope): Value {
  const { program, body } = scope;
  const declared = program.declarations.get(name);
  if (declared instanceof ast.Struct) return construct(declared, values, scope);
  if (declared instanceof ast.Function) return program.call(declared, values, body);
  if (name === "textureSampleLevel") return sample(values, body);
  const builtin = BUILTINS[name] ?? unsupported(`the function "${name}"`);
  return builtin((value, wish) => body.hold(value, wish), ...values);
}

/** The caller's texture does the filtering, so the sampler is not passed on. */
function sample([texture, , coordinates, ...rest]: Value[], body: Body): Value {
  const level = rest.length === 1 ? scalarsOf(rest[0]!)[0]!.known : NaN;
  if (!texture || !("path" in texture) || level !== 0) unsupported("mipmaps or arrays of textures");
  scalarsOf(coordinates!).forEach(({ code }, i) => body.write(`at.${AXES[i]} = ${code};`));
  body.write(`${texture.path}.sample(at, texel);`);
  return body.hold(
    vector(AXES.map((axis) => ({ kind: "f32", code: `texel.${axis}` }))),
    texture.path.split(".").at(-1)!,
  );
}

function member(value: Value, name: string, { program }: Scope): Value {
  if ("path" in value) return program.types.readMember(value.path, value.type, name);
  if ("kind" in value) throw new Error(`A number has no member "${name}".`);
  const names = value.isVector ? [...name].map((letter) => AXES["rgba".indexOf(letter)] ?? letter) : [name];
  const parts = names.map((each) => value.parts[each] ?? unsupported(`the unknown member "${name}"`));
  return parts.length > 1 ? vector(parts) : parts[0]!;
}

function element(value: Value, node: ast.ArrayIndex, scope: Scope): Value {
  if (!("path" in value && value.type instanceof ast.ArrayType))
    unsupported("an index into anything but an input's array");
  const [index] = scalarsOf(evaluate(node.index, scope));
  const item = scope.body.hold({ kind: "i32", code: `${value.path}[${index!.code}]!` }, "item");
  return scope.program.types.read(scalarsOf(item)[0]!.code, value.type.format!);
}
