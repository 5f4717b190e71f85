import { readFileSync } from "node:fs";
import { released } from "./files.js";
import { missingFrom } from "./missing.js";

const { subpaths, modules } = released("exports.json");

test("the package has every released subpath", () => {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(Object.keys(exports)).toEqual(expect.arrayContaining(subpaths));
});

test.each(Object.keys(modules))("%s has every released function, class and member", async (name) => {
  expect(missingFrom(await import(name), modules[name])).toEqual([]);
});
