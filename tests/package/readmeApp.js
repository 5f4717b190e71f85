// The README's app, as its reader runs it: under Vite's development server, in Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { launchBrowser } from "../../tools/setup/browser.js";
import { colorFractions, eventually, keepScreenshot } from "../browser/site.js";
import { triangleGlb } from "../support/triangleGltf.js";

function writeApp(folder) {
  const [, code] = /## A stormy sunset[^]*?```ts\n([^]*?)```/.exec(readFileSync("README.md", "utf8"));
  for (const name of ["src", "public"]) mkdirSync(join(folder, name));
  writeFileSync(join(folder, "src/main.ts"), code);
  writeFileSync(join(folder, "public/model.glb"), triangleGlb());
  writeFileSync(
    join(folder, "index.html"),
    '<link rel="icon" href="data:,"><script type="module" src="/src/main.ts"></script>',
  );
}

async function addressOf(server) {
  const [bytes] = await once(server.stdout, "data");
  return /http:\S+/.exec(stripVTControlCharacters(String(bytes)))?.[0] ?? addressOf(server);
}

/** `folder` has the package and Babylon installed. */
export async function expectStormySunset(folder) {
  writeApp(folder);
  const server = spawn(process.execPath, [resolve("node_modules/vite/bin/vite.js")], { cwd: folder });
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
