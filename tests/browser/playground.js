import { readFileSync } from "node:fs";
import { releaseTest } from "../../tools/headless/releaseTest.js";
import { triangleGltf } from "../support/triangleGltf.js";
import { colorFractions, eventually, keepScreenshot } from "./site.js";

const MARKUP = '<img src="x" id="planted">';
/** A browser's software GPU needs a small sky. */
const TINY = {
  atmosphere: { environmentSize: 32 },
  clouds: { resolutionScale: 0.25, steps: 32, panoramaWidth: 128, shadowSize: 64 },
  fog: { slices: 0 },
};
const presets = (weather) => JSON.stringify({ quality: { tiny: TINY }, weather }, null, 1);

/** A link as version 1 wrote it. It must go on opening. */
const LINK = {
  version: 1,
  scene: "sky",
  camera: { position: [0, 2, 0], heading: 10, pitch: 35 },
  light: { byClock: true, elevation: 38, azimuth: 125, hour: 11, day: 161, latitude: 46, longitude: 8 },
  quality: "tiny",
  weather: "",
  timeScale: 0,
  presets: presets({ [MARKUP]: { cover: 0 } }),
};
const hashOf = (view) => `#${encodeURIComponent(JSON.stringify(view))}`;
const shrinkView = () =>
  addEventListener(
    "DOMContentLoaded",
    () => (document.getElementById("view").style.cssText = "width: 96px; height: 64px"),
  );

/** These run in order on one page, as a visitor would go through it. */
export function describePlayground(site) {
  let page;
  const row = (label) => page.locator(".tp-lblv", { has: page.getByText(label, { exact: true }) });
  const press = (name) => page.getByRole("button", { name, exact: true }).dispatchEvent("click");
  const isReady = () => page.waitForSelector("body[data-state=ready]");
  const downloaded = async (button) => {
    const download = page.waitForEvent("download");
    await press(button);
    return readFileSync(await (await download).path());
  };
  const picture = async () => colorFractions(await downloaded("Save a picture"));
  const copied = async (button) => {
    await press(button);
    const text = await page.inputValue("#copy-text");
    await page.keyboard.press("Escape");
    return text;
  };
  const linked = async () => JSON.parse(decodeURIComponent(new URL(await copied("Copy a link")).hash.slice(1)));
  const drop = async (files) => {
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Open a glTF model" }).click();
    await (
      await chooser
    ).setFiles(Object.entries(files).map(([name, data]) => ({ name, mimeType: "", buffer: Buffer.from(data) })));
  };

  test("a link opens its view at phone width, with its text as text", async () => {
    page = await site.open(hashOf(LINK), 360, 480, shrinkView, () => {
      const { requestDevice } = GPUAdapter.prototype;
      GPUAdapter.prototype.requestDevice = async function (descriptor) {
        return (window.device = await requestDevice.call(this, descriptor));
      };
    });
    expect(await page.textContent("#status")).toMatch(/Loading|Building/);
    await isReady();
    await page.getByRole("button", { name: "Welkin" }).click();
    const { blue, white } = await picture();
    expect(blue).toBeGreaterThan(0.15);
    expect(white).toBeGreaterThan(0.03);
    expect(await row("weather").locator("option").allTextContents()).toContain(MARKUP);
    expect(await page.locator("#planted").count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await row("frame").locator("input").inputValue()).toMatch(/ms, 96 × 64/);
    await keepScreenshot(page, "phone");
  });

  test("the controls change the sky, and the code and the link that it gives say so", async () => {
    await row("fade, s").locator("input").fill("0");
    await page.keyboard.press("Enter");
    await row("weather").locator("select").selectOption("overcast");
    await eventually(async () => expect((await picture()).blue).toBeLessThan(0.01));

    const calls = [];
    const sky = { setTime: (...parameters) => calls.push(parameters) };
    const body = (await copied("Copy as code")).replace(/^import .*/, "");
    await new Function("createSky", "scene", `return (async () => {${body}})()`)(
      (_, options) => calls.push(options) && sky,
    );
    expect(calls).toMatchObject([
      { weather: { cover: 1 }, quality: TINY },
      [new Date("2025-06-10T10:28Z"), { latitude: 46 }],
    ]);
    expect(await linked()).toMatchObject({ ...LINK, camera: { position: [0, 2, 0] }, weather: "overcast" });
  });

  test("after the GPU device is lost, it restores the same sky on a new engine", async () => {
    const before = await copied("Copy a link");
    await page.evaluate(() => window.device.destroy());
    await page.getByText("The GPU was reset").click();
    await page.waitForSelector("body[data-state=loading]");
    await isReady();
    expect(await copied("Copy a link")).toBe(before);
    expect(await picture()).toMatchObject({ blue: 0, red: 0 });
  });

  test("the preset editor shows an error in place, applies what is right, and exports it", async () => {
    await press("Edit presets");
    const text = presets({ mine: { cover: 0 } });
    await page.fill("#presets-text", text.replace('"cover": 0', '"cover": 7'));
    await page.getByText(/^Line \d+: presets.weather.mine.cover got 7; expected a number from 0 to 1/).waitFor();
    await keepScreenshot(page, "presets");

    const chooser = page.waitForEvent("filechooser");
    await page.click("#presets-import");
    await (
      await chooser
    ).setFiles({ name: "mine.json", mimeType: "", buffer: Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`) });
    await page.waitForSelector("#presets-error:empty", { state: "attached" });
    expect(String(await downloaded("Export"))).toBe(text);
    await press("Apply");
    await eventually(async () => expect((await picture()).blue).toBeGreaterThan(0.9));
  });

  test("a bad link or model gets a message and leaves the scene, and a good model shows", async () => {
    await page.evaluate((hash) => (location.hash = hash), hashOf({ ...LINK, scene: MARKUP }));
    await page.getByText(`There is no scene "${MARKUP}"`).click();
    await page.evaluate((hash) => (location.hash = hash), hashOf(LINK).slice(0, 90));
    await page.getByText("This link is cut short").click();

    const { text, bytes } = triangleGltf("My%20Shape.bin");
    await drop({ "shape.gltf": text });
    await page.getByText(/Cannot open "shape.gltf".*my shape.bin/).click();
    expect((await picture()).blue).toBeGreaterThan(0.9);
    site.faults.length = 0;

    await drop({ "shape.gltf": text, "My Shape.bin": bytes });
    await page.getByText("Drop a .glb file here").waitFor();
    expect((await picture()).red).toBeGreaterThan(0.02);
  });

  releaseTest(
    "the globe shows a cloudy planet in black space, turns under a drag, and says so in its link",
    async () => {
      await site.closePages();
      const camera = { position: [10, 14_000_000, 30], heading: 0, pitch: -90 };
      page = await site.open(hashOf({ ...LINK, scene: "globe", camera, weather: "fair" }), 900, 480, shrinkView);
      await isReady();
      await eventually(async () => expect((await picture()).white).toBeGreaterThan(0.02));
      expect((await picture()).dark).toBeGreaterThan(0.4);

      await page.mouse.move(48, 32);
      await page.mouse.down();
      await page.mouse.move(38, 32, { steps: 2 });
      await eventually(async () => expect((await linked()).camera.position[0]).toBeGreaterThan(15));
      await page.mouse.up();
      expect((await linked()).camera.position[1]).toBeCloseTo(14_000_000, -5);
    },
  );

  test("without WebGPU the page says what to do", async () => {
    await site.closePages();
    page = await site.open("", 360, 480, () => delete Navigator.prototype.gpu);
    await page.waitForSelector("body[data-state=failed]");
    expect(await page.textContent("#status")).toMatch(/needs WebGPU.*Try a current/);
  });
}
