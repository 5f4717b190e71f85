// Compiles WGSL statements.

import * as ast from "wgsl_reflect/wgsl_reflect.module.js";
import { combine, evaluate, type Scope } from "./expressions.ts";
import { unsupported, within } from "./source.ts";
import { convert, literal, scalarsOf, type Value } from "./values.ts";

/** What a `return` does with its value. */
type Give = (value: Value) => void;

export function compileBlock(nodes: readonly ast.Statement[], outer: Scope, give: Give): void {
  const scope = { ...outer, locals: new Map(outer.locals) };
  for (const node of nodes) {
    if (node instanceof ast.If) compileIf([node, ...(node.elseif ?? [])], node.else, scope, give);
    else if (node instanceof ast.For) compileFor(node, scope, give);
    else within(`line ${node.line}`, () => compileSimple(node, scope, give));
  }
}

function compileSimple(node: ast.Statement, scope: Scope, give: Give): void {
  const { body, locals, program } = scope;
  if (node instanceof ast.Let || node instanceof ast.Const || node instanceof ast.Var) {
    const given = node.value ? [evaluate(node.value, scope)] : [];
    const value = node.type ? program.types.construct(node.type, given) : given[0]!;
    locals.set(node.name, node instanceof ast.Var ? body.declare(value, node.name) : body.hold(value, node.name));
  } else if (node instanceof ast.Assign) {
    assign(node.variable, node.operator.slice(0, -1), evaluate(node.value, scope), scope);
  } else if (node instanceof ast.Increment) {
    assign(node.variable, node.operator.charAt(0), literal("int", 1), scope);
  } else if (node instanceof ast.Return) {
    give(evaluate(node.value, scope));
  } else if (node instanceof ast.Break || node instanceof ast.Continue) {
    body.write(`${node.astNodeType};`);
  } else {
    unsupported(`the statement "${node.astNodeType ?? "{}"}"`);
  }
}

function assign(node: ast.Expression, operator: string, operand: Value, scope: Scope): void {
  const { body } = scope;
  const target = evaluate(node, scope);
  const variables = scalarsOf(target);
  const value = operator ? combine(operator, target, operand, body) : operand;
  // One lane's new value may read another's old one.
  const scalars = scalarsOf(variables.length > 1 ? body.hold(value, "next") : value);
  variables.forEach((variable, i) => body.assign(variable, convert(scalars[i]!, variable.kind)));
}

function compileIf([first, ...others]: ast.ElseIf[], last: ast.Statement[] | null, scope: Scope, give: Give): void {
  if (!first) return compileBlock(last ?? [], scope, give);
  scope.body.write(`if (${scalarsOf(evaluate(first.condition, scope))[0]!.code}) {`);
  compileBlock(first.body, scope, give);
  if (others.length > 0 || last) scope.body.write("} else {");
  compileIf(others, last, scope, give);
  scope.body.write("}");
}

function compileFor({ init, condition, increment, body: nodes }: ast.For, outer: Scope, give: Give): void {
  const scope = { ...outer, locals: new Map(outer.locals) };
  const { body } = scope;
  if (!init || !condition || !increment) unsupported("a for loop that lacks one of its three parts");
  const start = body.capture(() => compileSimple(init, scope, give));
  const test = body.capture(() => body.write(scalarsOf(evaluate(condition, scope))[0]!.code));
  const step = body.capture(() => compileSimple(increment, scope, give));
  const header = [start, test, step].flat().map(({ code, writes }) => (writes ? `${writes} = ${code}` : code));
  if (header.length !== 3 || !(init instanceof ast.Var)) unsupported("a call or a vector in the header of a for loop");
  body.write(`for (let ${header.join("; ")}) {`);
  compileBlock(nodes, scope, give);
  body.write("}");
}
