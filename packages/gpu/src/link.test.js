import { declarationsOf, link, scopeOf, toShader } from "./index.ts";

const module = (code, ...imports) => ({ code, imports });
const linked = (root, prelude = "") => link(declarationsOf(root), scopeOf(toShader(prelude))).map(({ code }) => code);

test("only what the roots use is linked", () => {
  const library = module("const A = 1; const B = 2; fn used() -> i32 { return A; } fn unused() -> i32 { return B; }");
  expect(linked(module("fn main() { used(); }", library))).toEqual([
    "fn main() { used(); }",
    "fn used() -> i32 { return A; }",
    "const A = 1;",
  ]);
});

test("two modules may use one name for different things", () => {
  const [first, second] = [1, 2].map((n) => module(`const STEPS = ${n}; fn steps${n}() -> i32 { return STEPS; }`));
  const code = linked(module("fn main() { steps1(); steps2(); }", first, second)).join("\n");
  const valueIn = (name) => code.match(`const ${code.match(`${name}.*return (\\w+);`)[1]} = (\\d)`)[1];
  expect([valueIn("fn steps1"), valueIn("fn steps2")]).toEqual(["1", "2"]);
});

test("a module's own name hides the prelude's from that module alone", () => {
  const prelude = "const PI = 3.14; fn turn() -> f32 { return 2.0 * PI; }";
  expect(linked(module("const PI = 3.0; fn main() { turn(); }"), prelude).slice(2)).toEqual([
    "fn turn() -> f32 { return 2.0 * PI_3; }",
    "const PI_3 = 3.14;",
  ]);
});

test("members, builtins and locals are not taken for globals of the same name", () => {
  const root = module("struct S { size: f32 } fn main(@builtin(position) p: vec4f, s: S) { let glow = s.size; }");
  expect(linked(root, "const size = 1; const position = 2; fn glow() {}")).toHaveLength(2);
});

test("comments may hold braces, and a list's parts see those before them", () => {
  const root = toShader(["const A = 1; // }\n/* { */", "fn main() -> i32 { return A; }"]);
  expect(linked(root)).toEqual(["fn main() -> i32 { return A; }", "const A = 1;"]);
});

test.each([
  ["fn main() {", /lacks a closing brace.*fn main/],
  ["const A = 1; const A = 2;", /declares "A" twice/],
  ["let a = 1;", /Expected a WGSL function.*let a/],
])("%s is refused with the cause", (code, message) => {
  expect(() => declarationsOf(module(code))).toThrow(message);
});
