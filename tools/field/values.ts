// WGSL values as TypeScript expressions, with one expression for each number in a vector or a struct.

import { runInThisContext } from "node:vm";
import type * as ast from "wgsl_reflect/wgsl_reflect.module.js";
import { unsupported } from "./source.ts";

/** `int` is WGSL's abstract integer. A `u32` is held as the signed integer of the same bits, which V8 is fastest at. */
export type Kind = "bool" | "int" | "i32" | "u32" | "f32";

export interface Scalar {
  readonly kind: Kind;
  readonly code: string;
  /** Its value, where that is known at compile time. */
  readonly known?: number;
}

/** A struct, or a vector, whose parts are x, y, z and w. */
export interface Composite {
  readonly parts: Readonly<Record<string, Value>>;
  readonly isVector?: boolean;
}

/** An object of the caller's, which is read where it lies. */
export interface Reference {
  readonly path: string;
  readonly type: ast.Type;
}

export type Value = Scalar | Composite | Reference;

export const AXES = ["x", "y", "z", "w"];

export const vector = (lanes: readonly Value[]): Composite => ({
  parts: Object.fromEntries(lanes.map((lane, i) => [AXES[i]!, lane])),
  isVector: true,
});

/** A float is written with the fewest digits that give the GPU's value. */
export function literal(kind: Kind, value: number): Scalar {
  if (kind === "bool") return { kind, code: String(Boolean(value)), known: Number(value) };
  let known = kind === "f32" || kind === "int" ? value : value | 0;
  for (let digits = 9; kind === "f32" && digits > 0 && !Number.isInteger(value); digits--) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === Math.fround(value)) known = rounded;
  }
  return { kind, code: `(${known})`, known };
}

/** Changes each number in a value. `path` holds the names of the members that lead to it. */
export function mapScalars(
  value: Value,
  change: (scalar: Scalar, path: string[]) => Scalar,
  path: string[] = [],
): Value {
  if ("path" in value) return value;
  if ("kind" in value) return change(value, path);
  const parts = Object.entries(value.parts).map(([name, part]) => [name, mapScalars(part, change, [...path, name])]);
  return { ...value, parts: Object.fromEntries(parts) as Composite["parts"] };
}

export function scalarsOf(value: Value): Scalar[] {
  if ("path" in value) unsupported(`a copy of ${value.path}`);
  return "kind" in value ? [value] : Object.values(value.parts).flatMap(scalarsOf);
}

/** Applies an operation lane by lane. A scalar among vectors stands for every lane. */
export function eachLane(values: readonly Value[], operation: (...lanes: Scalar[]) => Scalar): Value {
  const lanes = values.map(scalarsOf);
  const results = Array.from({ length: Math.max(...lanes.map(({ length }) => length)) }, (_, i) =>
    operation(...lanes.map((scalars) => scalars[i] ?? scalars[0]!)),
  );
  return results.length > 1 ? vector(results) : results[0]!;
}

/** An expression of some operands, or its value if theirs are known. */
export function computed(kind: Kind, code: string, operands: readonly Scalar[]): Scalar {
  if (operands.some(({ known }) => known === undefined)) return { kind, code: `(${code})` };
  return literal(kind, Number(runInThisContext(`with (Math) (${code})`)));
}

/** The kind that operands have in common, to which abstract integers yield. */
export const commonKind = (...operands: Scalar[]): Kind => operands.find(({ kind }) => kind !== "int")?.kind ?? "int";

/** The number that a scalar stands for, which differs from what is held for a large `u32`. */
export const numberOf = ({ kind, code }: Scalar): string => (kind === "u32" ? `(${code} >>> 0)` : code);

export function convert(scalar: Scalar, kind: Kind): Scalar {
  if (scalar.kind === kind) return scalar;
  if (kind === "bool") return computed(kind, `${scalar.code} !== 0`, [scalar]);
  if (scalar.kind === "bool") return computed(kind, `${scalar.code} ? 1 : 0`, [scalar]);
  if (kind === "f32") return computed(kind, numberOf(scalar), [scalar]);
  if (scalar.kind !== "f32") return computed(kind, scalar.code, [scalar]);
  return computed(kind, kind === "u32" ? `max(${scalar.code}, 0) | 0` : `${scalar.code} | 0`, [scalar]);
}

export function unary(operator: string, operand: Scalar): Scalar {
  if (!"-!~".includes(operator)) unsupported("pointers");
  return computed(operand.kind, operator + operand.code, [operand]);
}

const COMPARISONS: Record<string, string> = { "<": "<", ">": ">", "<=": "<=", ">=": ">=", "==": "===", "!=": "!==" };

export function binary(operator: string, left: Scalar, right: Scalar): Scalar {
  const kind = operator === "<<" || operator === ">>" ? left.kind : commonKind(left, right);
  const [a, b] = [convert(left, kind), convert(right, kind)];
  const result = (code: string, of = kind): Scalar => computed(of, code, [a, b]);
  if (operator in COMPARISONS) return result(`${numberOf(a)} ${COMPARISONS[operator]} ${numberOf(b)}`, "bool");
  if (kind === "bool") return result(`${a.code} ${operator[0]!.repeat(2)} ${b.code}`);
  if (b.known === ({ "+": 0, "-": 0, "*": 1, "/": 1 } as Record<string, number>)[operator] && b.known !== undefined)
    return a;
  if (kind === "f32" || "&|^<<".includes(operator)) return result(`${a.code} ${operator} ${b.code}`);
  if (operator === "*") return result(`imul(${a.code}, ${b.code})`);
  if (operator === ">>") return result(kind === "u32" ? `${a.code} >>> ${b.code} | 0` : `${a.code} >> ${b.code}`);
  if (operator === "+" || operator === "-") return result(`(${a.code} ${operator} ${b.code}) | 0`);
  return result(`(${numberOf(a)} ${operator} ${numberOf(b)}) | 0`);
}
