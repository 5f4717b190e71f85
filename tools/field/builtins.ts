// WGSL's built-in functions, written out as arithmetic. V8 would box the arguments of a helper that it did not inline.

import { binary, commonKind, computed, convert, eachLane, literal, numberOf, scalarsOf } from "./values.ts";
import type { Scalar, Value } from "./values.ts";

/** Gives a value a name, so that using it twice does not compute it twice. */
type Hold = (value: Value, name: string) => Value;
type Builtin = (hold: Hold, ...values: Value[]) => Value;

const ON_FLOATS = [
  "acos",
  "asin",
  "atan",
  "atan2",
  "ceil",
  "cos",
  "exp",
  "floor",
  "log",
  "log2",
  "pow",
  "sin",
  "sqrt",
  "tan",
];
const ON_NUMBERS = ["abs", "max", "min", "sign"];

/** What compiled code may take from `Math`. */
export const MATH = [...ON_FLOATS, ...ON_NUMBERS, "imul"];

const float = (value: number): Scalar => literal("f32", value);
const floats = (value: Value): Value => eachLane([value], (lane) => convert(lane, "f32"));
const operation = (operator: string) => (a: Value, b: Value) => eachLane([a, b], (x, y) => binary(operator, x, y));
const [add, subtract, multiply, divide] = [operation("+"), operation("-"), operation("*"), operation("/")];
const reduce = (operator: string, value: Value): Scalar => scalarsOf(value).reduce((a, b) => binary(operator, a, b));

function math(name: string, ...values: Value[]): Value {
  return eachLane(values, (...lanes) => {
    const kind = ON_FLOATS.includes(name) ? "f32" : commonKind(...lanes);
    const call = `${name}(${lanes.map(numberOf).join(", ")})`;
    return computed(kind, kind === "u32" ? `${call} | 0` : call, lanes);
  });
}

const clamp = (value: Value, low: Value, high: Value): Value => math("min", math("max", value, low), high);
const saturate = (value: Value): Value => clamp(floats(value), float(0), float(1));
const dot = (a: Value, b: Value): Value => reduce("+", multiply(a, b));

function length(hold: Hold, value: Value): Value {
  const held = hold(value, "span");
  return math("sqrt", dot(held, held));
}

export const BUILTINS: Readonly<Record<string, Builtin>> = {
  ...Object.fromEntries(
    [...ON_FLOATS, ...ON_NUMBERS].map((name): [string, Builtin] => [name, (_, ...values) => math(name, ...values)]),
  ),
  all: (_, value) => reduce("&&", value),
  any: (_, value) => reduce("||", value),
  clamp: (_, value, low, high) => clamp(value, low, high),
  distance: (hold, a, b) => length(hold, subtract(a, b)),
  dot: (_, a, b) => dot(a, b),
  exp2: (_, value) => math("pow", float(2), value),
  fract(hold, value) {
    const held = hold(value, "whole");
    return subtract(held, math("floor", held));
  },
  length,
  mix(hold, from, to, weight) {
    const start = hold(floats(from), "start");
    return add(start, multiply(subtract(to, start), weight));
  },
  normalize(hold, value) {
    const held = hold(value, "span");
    return divide(held, hold(length(hold, held), "size"));
  },
  saturate: (_, value) => saturate(value),
  select: (_, ...values) =>
    eachLane(values, (no, yes, test) =>
      computed(commonKind(no, yes), `${test.code} ? ${yes.code} : ${no.code}`, [no, yes, test]),
    ),
  smoothstep(hold, from, to, value) {
    const t = hold(saturate(divide(subtract(floats(value), from), subtract(to, from))), "t");
    return multiply(multiply(t, t), subtract(float(3), multiply(float(2), t)));
  },
  step: (_, edge, value) => floats(operation(">=")(value, edge)),
};
