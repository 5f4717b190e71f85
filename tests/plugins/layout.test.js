// The rules of docs/architecture.md that a linter cannot see.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { declarationsOf } from "@welkin/gpu";
import { FRAME_FIELDS } from "../../packages/core/src/frame/uniforms.ts";
import { LIBRARY } from "../../packages/core/src/shaders/index.ts";

const read = (path) => readFileSync(path, "utf8");
const sourcesOf = (name) =>
  readdirSync(`packages/${name}/src`, { recursive: true })
    .filter((file) => /\.(ts|wgsl)$/.test(file))
    .map((file) => join(`packages/${name}/src`, file));
const importsOf = (path) => Array.from(read(path).matchAll(/(?:from|import) "([^"]+)"/g), ([, target]) => target);

const FEATURES = Object.keys(JSON.parse(read("packages/sky/package.json")).dependencies)
  .map((name) => name.replace("@welkin/", ""))
  .filter((name) => read(`packages/${name}/package.json`).includes('"@welkin/plugin": '));

test("no file of core imports itself by any route, not even for a type", () => {
  const cleared = new Set();
  const visit = (path, route) => {
    if (route.includes(path)) throw new Error([...route, path].join(" → "));
    if (cleared.has(path)) return;
    for (const target of importsOf(path))
      if (target.startsWith(".")) visit(join(dirname(path), target), [...route, path]);
    cleared.add(path);
  };
  for (const path of sourcesOf("core")) visit(path, []);
  expect(cleared.size).toBe(sourcesOf("core").length);
});

test("a feature's shaders read no other feature's uniforms, and those of core and materials read none", () => {
  expect(FEATURES.length).toBeGreaterThan(6);
  for (const name of ["core", "materials", ...FEATURES]) {
    const fields = sourcesOf(name).flatMap((path) => read(path).match(/(?<=\bwelkin\.)\w+/g) ?? []);
    expect([name, fields.filter((field) => field !== name && !(field in FRAME_FIELDS))]).toEqual([name, []]);
  }
});

test("the manual lists the whole WGSL library, and the features use nothing of the frame beyond it", () => {
  const manual = new Set(read("docs/plugins.md").concat(read("docs/wgsl.md")).match(/\w+/g));
  const names = LIBRARY.flatMap(declarationsOf).map(({ name }) => name);
  expect(names.filter((name) => !name.startsWith("welkin") && !manual.has(name))).toEqual([]);

  const shaders = FEATURES.flatMap(sourcesOf).filter((path) => path.endsWith(".wgsl"));
  const used = new Set(shaders.flatMap((path) => read(path).match(/\bwelkin[A-Z]\w*|(?<=\bwelkin\.)\w+/g) ?? []));
  expect([...used].filter((name) => !FEATURES.includes(name) && !manual.has(name))).toEqual([]);
  expect(shaders.filter((path) => importsOf(path).includes("@welkin/core"))).toEqual([]);
});
