/* global runExample, runClimate, runLookup */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Picture } from "../../tools/headless/picture.ts";
import { examplesIn } from "../support/manual.js";
import { triangleGlb } from "../support/triangleGltf.js";

/** These two are whole apps, which `tests/package` runs from the installed package and looks at. */
const APPS = ["README-md-1", "docs-existing-scene-md-0"];
const EXAMPLES = examplesIn("ts").filter(({ name }) => !APPS.includes(name));
const jsonOn = (page) => examplesIn("json").find((each) => each.page === `docs/${page}.md`).code;

/** Call before the site is built. */
export function writeExamples() {
  rmSync("out/manual", { recursive: true, force: true });
  mkdirSync("out/manual", { recursive: true });
  for (const { name, code } of EXAMPLES) writeFileSync(`out/manual/${name}.ts`, `${code}\nexport {};`);
}

export function describeManual(site) {
  let page;
  beforeAll(async () => {
    page = await site.open("manual.html", 1000, 700);
    await page.evaluate(() => runClimate(null));
    const files = {
      "*.png": new Picture(4, 2).toPng(),
      "dragon.glb": triangleGlb(),
      "presets.json": jsonOn("presets"),
      "water.json": readFileSync("examples/water.json"),
      "look.json": await page.evaluate(() => JSON.stringify(globalThis.sky.save())),
    };
    for (const [name, body] of Object.entries(files))
      await page.route(`**/${name}`, (route) => route.fulfill({ body }));
  });

  test.each(EXAMPLES)("$name", async ({ name, page: file, code }) => {
    const options = code.includes("const sky =") ? undefined : { globe: file === "docs/globe.md" };
    await page.evaluate((given) => runExample(...given), [name, options]);
  });

  test("its climate", async () => {
    expect(examplesIn("json")).toHaveLength(2);
    await page.evaluate((climate) => runClimate(climate), JSON.parse(jsonOn("time")));
  });

  test.each(examplesIn("wgsl"))("$name, as a plugin's lookup", async ({ code }) => {
    const fields = JSON.parse(`{${/^\/\/(.*)/.exec(code)[1].replace(/(\w+):/g, '"$1":')}}`);
    await page.evaluate((lookup) => runLookup(lookup), { shader: code, ...fields });
  });
}
