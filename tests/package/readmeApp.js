// The README's app, as its reader runs it: under Vite's development server, in Chromium.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { launchBrowser } from "../../tools/setup/browser.js";
import { colorFractions, eventually, keepScreenshot } from "../browser/site.js";
import { examplesIn } from "../support/manual.js";
import { triangleGlb } from "../support/triangleGltf.js";

/** Runs the README's commands, and returns the app's folder. */
function makeApp(folder) {
  const [commands, main] = ["sh", "ts"].map((language) =>
    examplesIn(language).findLast(({ page }) => page === "README.md"),
  );
  const run = (script) =>
    execSync(script, { cwd: folder, stdio: "pipe", env: { ...process.env, npm_config_yes: "true" } });
  run("tar -czf babylon-welkin-0.1.0.tgz -C node_modules babylon-welkin");
  writeFileSync(join(folder, "your.glb"), triangleGlb());
  run(`set -e\n${commands.code.replaceAll("path/to", folder)}`);
  writeFileSync(join(folder, "sunset/src/main.ts"), main.code);
  return join(folder, "sunset");
}

async function addressOf(server) {
  const [bytes] = await once(server.stdout, "data");
  return /http:\S+/.exec(stripVTControlCharacters(String(bytes)))?.[0] ?? addressOf(server);
}

/** `folder` has the package installed. */
export async function expectStormySunset(folder) {
  const server = spawn(process.execPath, ["node_modules/vite/bin/vite.js"], { cwd: makeApp(folder) });
  const address = await addressOf(server);
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 240, height: 135 } });
    const faults = [];
    page.setDefaultTimeout(180_000);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "console",
      (message) => /^error|WebGPU uncaptured/.test(message.type() + message.text()) && faults.push(message.text()),
    );
    await page.goto(address);
    await eventually(async () => {
      const { golden, dark, red } = colorFractions(await keepScreenshot(page, "readme"));
      expect(golden).toBeGreaterThan(0.05);
      expect(dark).toBeGreaterThan(0.2);
      expect(red).toBeGreaterThan(0.01);
    }, 120);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    server.kill();
  }
}
