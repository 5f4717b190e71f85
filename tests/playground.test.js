import { resolve } from "node:path";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { findChromium } from "../tools/setup/chromium.js";

const SOFTWARE_WEBGPU = [
  "--enable-unsafe-webgpu",
  "--use-webgpu-adapter=swiftshader",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
];
const OFFLINE = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

let server;
let browser;
let address;

beforeAll(async () => {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("This test needs Chromium or Chrome. Install one, or name it in the CHROMIUM variable.");
  const probe = createServer().listen(0, "localhost");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  address = `http://localhost:${port}/`;

  // What `npm start` runs.
  const webpack = [
    resolve("node_modules/webpack/bin/webpack.js"),
    "serve",
    "--config-name",
    "playground",
    "--mode",
    "development",
  ];
  server = spawn(process.execPath, [...webpack, "--port", String(port)], { stdio: ["ignore", "ignore", "pipe"] });
  await Promise.race([once(server.stderr, "data"), once(server, "exit")]);
  // The browser brings its own Vulkan driver.
  const env = { ...process.env, VK_ICD_FILENAMES: undefined, LD_LIBRARY_PATH: undefined };
  browser = await chromium.launch({ executablePath, env, args: [...SOFTWARE_WEBGPU, ...OFFLINE] });
});

afterAll(async () => {
  await browser?.close();
  server?.kill("SIGKILL");
});

test("the playground draws a scene, and its controls change the sky", async () => {
  const page = await browser.newPage({ viewport: { width: 320, height: 180 } });
  page.setDefaultTimeout(280_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) =>
      (message.type() === "error" || /WebGPU uncaptured/.test(message.text())) && faults.push(message.text()),
  );
  page.on(
    "request",
    (request) =>
      !/^(data|blob):/.test(request.url()) && !request.url().startsWith(address) && faults.push(request.url()),
  );
  // A browser's software GPU takes minutes over the mountains, which the renderer's tests draw instead.
  await page.goto(`${address}?scene=sky`);
  await page.waitForSelector("body:not([data-state=loading])");
  expect(await page.textContent("#status")).toBe("");
  await page.addStyleTag({ content: "body > :not(canvas) { opacity: 0 }" });

  /** Waits for the pixels of the top third to pass a check, and returns the last ones seen. */
  const skyWhen = async (check) => {
    for (let attempt = 0; ; attempt++) {
      const { data } = PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width: 320, height: 60 } }));
      const pixels = Array.from({ length: data.length / 4 }, (_, i) => data.subarray(4 * i, 4 * i + 3));
      const share = (test) => pixels.filter(test).length / pixels.length;
      const shares = { blue: share(([red, , blue]) => blue > red + 40), white: share(([red]) => red > 170) };
      if (check(shares) || attempt === 20) return shares;
    }
  };
  const row = (label) => page.locator(".tp-lblv", { has: page.getByText(label, { exact: true }) });

  const fair = await skyWhen(({ blue }) => blue > 0.15);
  expect(fair.blue).toBeGreaterThan(0.15);
  expect(fair.white).toBeGreaterThan(0.05);
  await row("fade, s").locator("input").fill("0", { force: true });
  await page.keyboard.press("Enter");
  await row("quality").locator("select").selectOption("medium", { force: true });
  await row("weather").locator("select").selectOption("overcast", { force: true });
  expect((await skyWhen(({ blue }) => blue < 0.01)).blue).toBeLessThan(0.01);
  expect(faults).toEqual([]);
}, 600_000);

test("without WebGPU the page says so", async () => {
  for (const page of browser.contexts().flatMap((context) => context.pages())) await page.close();
  const page = await browser.newPage();
  await page.addInitScript(() => delete Navigator.prototype.gpu);
  await page.goto(address);
  await page.waitForSelector("body[data-state=failed]");
  expect(await page.textContent("#status")).toMatch(/needs WebGPU/);
});
