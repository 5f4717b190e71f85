// Takes `game.js` through the manual's page for existing scenes, in Chromium.
import { toEnv } from "babylon-welkin/bake";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Picture } from "../../tools/headless/picture.ts";
import { launchBrowser } from "../../tools/setup/browser.js";
import { keepScreenshot } from "../browser/site.js";
import { triangleGltf } from "../support/triangleGltf.js";

/* global photograph, diagnoseUnchanged, change, sky */

const PAGE = '<link rel="icon" href="data:,"><body style="margin: 0"><canvas width="240" height="135"></canvas>';

/** A level with a sun and a lamp, in the units in which Blender exports them. */
function levelGltf() {
  const level = JSON.parse(triangleGltf().text);
  const lights = [
    { name: "Sun", type: "directional", intensity: 68_300 },
    { name: "Lamp", type: "point", intensity: 100 },
  ];
  for (const [light, { name }] of lights.entries()) {
    const node = { name, translation: [2.5, 2, -2], extensions: { KHR_lights_punctual: { light } } };
    level.scenes[0].nodes.push(level.nodes.push(node) - 1);
  }
  const extensions = { KHR_lights_punctual: { lights } };
  return JSON.stringify({ ...level, extensionsUsed: Object.keys(extensions), extensions });
}

/** A white cube of one texel a face, uncompressed. */
function cubeDds() {
  const words = new Uint32Array(32 + 6).fill(0xffffffff, 32);
  words.set([0x20534444, 124, 0x100f, 1, 1, 4]);
  words.set([32, 0x41, 0, 32, 0xff0000, 0xff00, 0xff, 0xff000000, 0x1008, 0xfe00], 19);
  return Buffer.from(words.buffer);
}

/** Stand-ins for what the game would download, by its extension. */
async function downloads() {
  const gray = { width: 8, height: 4, rgb: new Float32Array(96).fill(0.3) };
  const sun = { direction: [0, -1, 0], color: [0, 0, 0] };
  const env = await toEnv({ ...gray, environment: gray, sun }, { size: 32 });
  return { gltf: levelGltf(), png: new Picture(1, 1).toPng(), dds: cubeDds(), env: Buffer.from(env) };
}

/** Writes the app to a folder in which the package is installed, and returns its entry point. */
export function writeGame(folder) {
  const [, imports, steps] = /```ts\n(import.*\n)([^]*?)```/.exec(readFileSync("docs/existing-scene.md", "utf8"));
  cpSync("tests/package/game.js", join(folder, "game.js"));
  const code = `${imports}import { helper, house, level, scene, sun } from "./game.js";
    window.diagnoseUnchanged = async () => {
      const sky = await createSky(scene, { sun, clouds: false, precipitation: false });
      const names = sky.diagnose().map(({ object }) => object.name ?? object.getClassName());
      sky.dispose();
      return names;
    };
    window.change = async () => { ${steps} window.sky = sky; };`;
  writeFileSync(join(folder, "changed.js"), code);
  return "changed.js";
}

/** `bundle` is the folder with the built app. */
export async function expectGoodGuest(bundle) {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 240, height: 135 } });
    const [faults, warnings, files] = [[], [], await downloads()];
    page.setDefaultTimeout(180_000);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
      if (/^error|WebGPU uncaptured/.test(message.type() + message.text())) faults.push(message.text());
      else if (message.text().includes("Welkin")) warnings.push(message.text());
    });
    // Every request is answered here, and none goes out.
    await page.route("**", (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname === "/")
        return route.fulfill({
          contentType: "text/html",
          body: `${PAGE}<script type="module" src="game.js"></script>`,
        });
      if (pathname.endsWith(".js")) return route.fulfill({ path: join(bundle, pathname) });
      return route.fulfill({
        body: files[pathname.split(".").at(-1)],
        headers: { "access-control-allow-origin": "*" },
      });
    });
    await page.goto("http://localhost/");
    await page.waitForFunction(() => globalThis.change);
    await expectGame(page, warnings);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
}

async function expectGame(page, warnings) {
  const before = await page.evaluate(() => photograph());
  await keepScreenshot(page, "game-before");
  const rivals = ["BackgroundSkybox", expect.stringMatching(/\.env$/), "fill", "Sun", "Scene"];
  expect(await page.evaluate(() => diagnoseUnchanged())).toEqual(rivals);
  expect(warnings.splice(0)).toHaveLength(rivals.length);

  await page.evaluate(() => change());
  const shot = async (name, settings) => {
    await page.evaluate(({ sun, fog = {} }) => {
      sky.setQuality({ atmosphere: { environmentSize: 32 }, clouds: { panoramaWidth: 128, shadowSize: 64 } });
      sky.weather.set("clear");
      if (sun) sky.setSun(sun);
      sky.fog.set(fog);
    }, settings);
    const colors = await page.evaluate(() => photograph());
    await keepScreenshot(page, `game-${name}`);
    expect(colors.gui).toEqual(before.gui);
    return colors;
  };
  expect(before.gui[0] - before.gui[1]).toBeGreaterThan(150);

  const day = await shot("day", {});
  expect(day.sky[1]).toBeGreaterThan(before.sky[1] + 80);
  expect(day.lit[1]).toBeGreaterThan(day.shadow[1] + 40);
  expect(day.lit[1]).toBeLessThan(200);
  expect(day.shadow[2]).toBeGreaterThan(20);
  expect(day.indoors[2]).toBeLessThan(day.lit[2]);
  expect(day.beacon[1]).toBeGreaterThan(day.beacon[0] + 100);

  const foggy = await shot("fog", { fog: { extinctionPerMeter: 0.3, falloffMeters: 10 } });
  expect(foggy.beacon[1]).toBeLessThan(foggy.beacon[0] + 15);

  const night = await shot("night", { sun: { elevation: -40, azimuth: 0 }, fog: { extinctionPerMeter: 0 } });
  expect(Math.max(...night.sky)).toBeLessThan(40);
  expect(night.lit[1]).toBeGreaterThan(night.indoors[1] + 40);
  expect([await page.evaluate(() => sky.diagnose().length), warnings]).toEqual([0, []]);
}
