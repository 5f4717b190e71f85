import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const folder = mkdtempSync(join(tmpdir(), "welkin-"));
const inFolder = { cwd: folder, encoding: "utf8", stdio: "pipe" };

beforeAll(() => {
  execSync(`npm pack --pack-destination "${folder}"`, { stdio: "pipe" });
  const [tarball] = readdirSync(folder);
  const babylon = JSON.parse(readFileSync("package.json", "utf8")).devDependencies["@babylonjs/core"];
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  execSync(`npm install --prefer-offline --no-audit ./${tarball} @babylonjs/core@${babylon}`, inFolder);
});

afterAll(() => rmSync(folder, { recursive: true }));

test("the packed package renders in an empty folder", () => {
  cpSync("tools/headless", join(folder, "headless"), { recursive: true });
  cpSync("tests/package/draw.js", join(folder, "draw.js"));
  for (const name of ["webgpu", "pngjs"])
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name), "junction");
  const output = execFileSync(
    process.execPath,
    ["--import", pathToFileURL("tools/build/register.js").href, "draw.js"],
    inFolder,
  );
  const { colors, from, hasBlocks } = JSON.parse(output.trim().split("\n").at(-1));
  const [clear, overcast] = colors;
  expect(from).toMatch(/node_modules\/babylon-welkin\/dist\/index\.js$/);
  expect(clear[2]).toBeGreaterThan(1.4 * clear[0]);
  expect(overcast[2]).toBeCloseTo(overcast[0], 1);
  expect(hasBlocks).toBe(true);
});

test("its types check in a strict project, for every subpath", () => {
  cpSync("tests/package/consumer.ts.txt", join(folder, "consumer.ts"));
  const options = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "consumer.ts"];
  expect(execFileSync(process.execPath, [resolve("node_modules/typescript/bin/tsc"), ...options], inFolder)).toBe("");
});

test("it has Babylon as a peer, and ships the presets' schema", () => {
  const read = (name) => JSON.parse(readFileSync(join(folder, "node_modules/babylon-welkin", name), "utf8"));
  expect(Object.keys(read("package.json").peerDependencies)).toContain("@babylonjs/core");
  expect(read("dist/presets.schema.json").properties.weather.additionalProperties.properties.cover).toMatchObject({
    minimum: 0,
    maximum: 1,
  });
});
