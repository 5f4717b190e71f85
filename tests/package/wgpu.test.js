// Firefox's WebGPU is wgpu, whose compiler naga refuses some WGSL that Dawn's accepts. Deno embeds both. This compiles
// every shader of the scene twice over, for which CI has no time.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { ensureDeno } from "../../tools/setup/deno.js";
import { mean } from "../support/measures.js";
import { releaseTest } from "../../tools/headless/releaseTest.js";

const folder = mkdtempSync(join(tmpdir(), "welkin-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Expects the program to succeed, with nothing in Babylon's error log. */
function run(program, ...flags) {
  const env = { ...process.env, NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1" };
  const { status, stdout, stderr } = spawnSync(program, flags, { env, encoding: "utf8", timeout: 600_000 });
  expect(status === 0 && !stderr.includes("BJS - ") ? "clean" : stdout + stderr).toBe("clean");
}

/** The red, green and blue values, from 0 to 255, that a script draws. */
function photograph(...command) {
  const out = join(mkdtempSync(join(folder, "picture")), "main.png");
  run(...command, out);
  return Array.from(PNG.sync.read(readFileSync(out)).data).filter((_, i) => i % 4 < 3);
}

releaseTest("wgpu and naga draw the main scene as Dawn does", () => {
  run(process.execPath, "node_modules/webpack/bin/webpack.js", "-c", "tests/package/webpack.config.js", "-o", folder);
  const deno = [ensureDeno(), "run", "--no-config", "--unstable-webgpu", "--allow-env", `--allow-write=${folder}`];
  const wgpu = photograph(...deno, join(folder, "main.mjs"));
  const node = [process.execPath, "--conditions=welkin-source", "--import", "./tools/build/register.js"];
  const dawn = photograph(...node, "tests/package/photographMain.js");

  expect(Math.max(...dawn) - Math.min(...dawn)).toBeGreaterThan(100);
  const differences = wgpu.map((value, i) => Math.abs(value - dawn[i]));
  expect(mean(differences)).toBeLessThan(0.5);
  expect(mean(differences.map((difference) => difference > 4))).toBeLessThan(0.01);
});
