// The package as a user installs it: the tarball beside the oldest Babylon, or with WELKIN_RELEASE the last commit from
// a git URL beside the newest. That also runs the apps in a browser, for which CI has no time.
import { GetEnvInfo } from "@babylonjs/core/Misc/environmentTextureTools.js";
import { HDRTools } from "@babylonjs/core/Misc/HighDynamicRange/hdr.js";
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { released } from "../released/files.js";
import { examplesIn, PAGES } from "../support/manual.js";
import { isRelease, releaseTest } from "../../tools/headless/releaseTest.js";
import { expectGoodGuest, writeGame } from "./existingScene.js";
import { expectStormySunset } from "./readmeApp.js";
import { expectScriptTagSky } from "./scriptTag.js";

const folder = mkdtempSync(join(tmpdir(), "welkin-"));
const installed = join(folder, "node_modules/babylon-welkin");
const manifest = JSON.parse(readFileSync("package.json", "utf8"));

/** Runs one of the project's own tools in the user's folder, and expects it to succeed. */
function run(tool, ...flags) {
  const { status, stdout, stderr } = spawnSync(resolve("node_modules/.bin", tool), flags, {
    cwd: folder,
    encoding: "utf8",
    shell: process.platform === "win32",
  });
  expect(status === 0 ? "" : stdout + stderr).toBe("");
}

beforeAll(() => {
  if (!isRelease) execSync(`npm pack --pack-destination "${folder}"`, { stdio: "pipe" });
  const source = isRelease ? `git+${pathToFileURL(".").href}` : `./${readdirSync(folder)[0]}`;
  const babylon = isRelease ? "9" : manifest.peerDependencies["@babylonjs/core"].slice(1);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  execSync(
    `npm install --prefer-offline --no-audit ${source} @babylonjs/core@${babylon} @babylonjs/gui@${babylon} @babylonjs/loaders@${babylon} babylonjs@${babylon}`,
    {
      cwd: folder,
      stdio: "pipe",
    },
  );
  cpSync("tests/package/app.js", join(folder, "app.js"));
}, 600_000);
afterAll(() => rmSync(folder, { recursive: true }));

/** Each gives the files to load. */
const BUILDS = {
  Vite: () => {
    const build = { outDir: "vite", minify: true, lib: { entry: "app.js", formats: ["es"], fileName: "app" } };
    writeFileSync(join(folder, "vite.config.js"), `export default ${JSON.stringify({ build })};`);
    run("vite", "build");
    return ["vite/app.js"];
  },
  webpack: () => {
    const config = {
      mode: "production",
      entry: "./app.js",
      optimization: { minimize: false },
      experiments: { outputModule: true },
      output: { library: { type: "module" }, publicPath: "" },
    };
    writeFileSync(join(folder, "webpack.config.js"), `export default ${JSON.stringify(config)};`);
    run("webpack");
    return ["dist/main.mjs"];
  },
  "script tags": () => ["node_modules/babylonjs/babylon.js", "node_modules/babylon-welkin/dist/welkin.global.js"],
};

test.each(Object.keys(BUILDS))("it renders with %s", (name) => {
  const files = BUILDS[name]().map((file) => join(folder, file));
  const output = execFileSync(
    process.execPath,
    ["--import", "./tools/build/register.js", "tests/package/draw.js", ...files],
    { encoding: "utf8", stdio: "pipe" },
  );
  const {
    colors: [clear, overcast],
    files: baked,
    hasBlocks,
    globalNames,
  } = JSON.parse(output.trim().split("\n").at(-1));
  expect(clear[2]).toBeGreaterThan(1.4 * clear[0]);
  expect(overcast[2]).toBeCloseTo(overcast[0], 1);
  expect(hasBlocks).toBe(true);
  const [hdr, env] = baked.map((text) => Buffer.from(text, "base64"));
  // The screen looks north and 34° up, and is in gamma space.
  const ahead = HDRTools.RGBE_ReadPixels(hdr, HDRTools.RGBE_ReadHeader(hdr))[3 * (5 * 32 + 16) + 1];
  expect(ahead ** (1 / 2.2)).toBeCloseTo(overcast[1], 1);
  expect(GetEnvInfo(env)).toMatchObject({ width: 32, sun: { color: expect.any(Array) } });
  if (name === "script tags") expect(globalNames).toEqual(expect.arrayContaining(released("exports.json").global));
});

test("the atmosphere alone brings none of the parts of Babylon that only rain needs, nor its constants", () => {
  const bundleOf = (name, code) => {
    writeFileSync(join(folder, `${name}.js`), code);
    const build = { outDir: name, minify: false, lib: { entry: `${name}.js`, formats: ["es"], fileName: name } };
    writeFileSync(join(folder, "vite.config.js"), `export default ${JSON.stringify({ build })};`);
    run("vite", "build");
    return readdirSync(join(folder, name))
      .map((file) => readFileSync(join(folder, name, file), "utf8"))
      .join("");
  };
  const air = bundleOf("air", 'export * from "babylon-welkin/core"; export * from "babylon-welkin/atmosphere";');
  const rain = bundleOf("rain", 'export * from "babylon-welkin/precipitation";');
  const found = (code) => ["depthVertexShader", "Constants.ALPHA_ADD ="].filter((text) => code.includes(text));
  expect([found(air), found(rain)]).toEqual([[], ["depthVertexShader"]]);
});

releaseTest("an existing game takes the sky as the manual says", async () => {
  const build = { outDir: "game", minify: false, lib: { entry: writeGame(folder), formats: ["es"], fileName: "game" } };
  writeFileSync(join(folder, "vite.config.js"), `export default ${JSON.stringify({ build })};`);
  run("vite", "build");
  await expectGoodGuest(join(folder, "game"));
});

releaseTest("the README's app shows a stormy sunset in a browser", () => expectStormySunset(folder));

test("every subpath imports in plain Node, prints nothing, and lets it exit", () => {
  const subpaths = Object.keys(manifest.exports).filter((path) => !path.endsWith(".json"));
  const code = subpaths.map((path) => `import "babylon-welkin${path.slice(1)}";`).join("");
  const result = spawnSync(process.execPath, ["--input-type=module", "-e", code], { cwd: folder, encoding: "utf8" });
  expect(result).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test("every released function, class and member is in the build", () => {
  cpSync("tests/released/missing.js", join(folder, "missing.js"));
  const code = `import { missingFrom } from "./missing.js";
    for (const [name, names] of Object.entries(${JSON.stringify(released("exports.json").modules)}))
      for (const missing of missingFrom(await import(name), names)) console.log(name, missing);`;
  const result = spawnSync(process.execPath, ["--input-type=module", "-e", code], { cwd: folder, encoding: "utf8" });
  expect(result).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test("its types, the released program and the manual's samples check in a strict project", () => {
  const samples = examplesIn("ts").map(({ name, code }) => {
    writeFileSync(join(folder, `${name}.ts`), `${code}\nexport {};`);
    return `${name}.ts`;
  });
  const given = ["consumer.ts", "samples.d.ts"];
  for (const name of given) cpSync(`tests/package/${name}.txt`, join(folder, name));
  const pinned = ["types.ts", "program.ts"];
  for (const name of pinned) cpSync(`tests/released/${name}`, join(folder, name));
  expect(samples.length).toBeGreaterThan(15);
  run("tsc", "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", ...given, ...pinned, ...samples);
});

test("every link and picture of the manual leads somewhere in the installed package", () => {
  const anchorsOf = (text) =>
    Array.from(text.matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const dead = PAGES.flatMap((page) => {
    const from = join(installed, page);
    const links = Array.from(readFileSync(from, "utf8").matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g));
    const isLive = ([, path, anchor]) => {
      const to = path ? join(dirname(from), path) : from;
      return existsSync(to) && (!anchor || anchorsOf(readFileSync(to, "utf8")).includes(anchor));
    };
    return links.filter((link) => !isLive(link)).map(([link]) => page + link);
  });
  expect(dead).toEqual([]);
});

releaseTest("the manual's script tag gives a page with the global BABYLON a sky", () => expectScriptTagSky(folder));

test("publint and attw find nothing", () => {
  run("publint", "--strict", "--pack", "false", installed);
  execSync("tar -czf installed.tgz -C node_modules babylon-welkin", { cwd: folder });
  run("attw", "installed.tgz", "--profile", "esm-only", "--no-definitely-typed");
});

test("it ships the presets' schema and the example materials", () => {
  const schema = JSON.parse(readFileSync(join(installed, "dist/presets.schema.json"), "utf8"));
  expect(schema.properties.weather.additionalProperties.properties.cover).toMatchObject({ minimum: 0, maximum: 1 });
  expect(readdirSync(join(installed, "examples"))).toEqual(
    expect.arrayContaining(["terrain.json", "toon.json", "water.json"]),
  );
});
