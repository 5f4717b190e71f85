import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { PNG } from "pngjs";
import { launchBrowser } from "../../tools/setup/browser.js";

/** The development server and a browser on it. A page's errors, and any request that leaves the server, are `faults`. */
export class Site {
  faults = [];

  async start() {
    const probe = createServer().listen(0, "localhost");
    await once(probe, "listening");
    const { port } = probe.address();
    probe.close();
    this.address = `http://localhost:${port}/`;
    const flags = ["--config", "tests/browser/webpack.config.js", "--mode", "development", "--port", String(port)];
    this.server = spawn(process.execPath, ["node_modules/webpack/bin/webpack.js", "serve", ...flags], {
      stdio: ["ignore", "ignore", "pipe"],
    });
    await Promise.race([once(this.server.stderr, "data"), once(this.server, "exit")]);
    this.browser = await launchBrowser();
    this.context = await this.browser.newContext();
    this.context.setDefaultTimeout(180_000);
    await this.context.route(
      (url) => url.protocol.startsWith("http") && !url.href.startsWith(this.address),
      (route) => {
        this.faults.push(route.request().url());
        return route.abort();
      },
    );
  }

  async open(path, width, height, ...scripts) {
    const page = await this.context.newPage();
    await page.setViewportSize({ width, height });
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => {
      // The page's policy keeps the editor from fetching its fonts, and says so.
      const isError = message.type() === "error" && !/Content Security Policy|^Warning: /.test(message.text());
      if (isError || /WebGPU uncaptured|Welkin does not find/.test(message.text())) this.faults.push(message.text());
    });
    for (const script of scripts) await page.addInitScript(script);
    await page.goto(new URL(path, this.address).href);
    return page;
  }

  /** Returns the faults since the last call. */
  async closePages() {
    for (const page of this.context.pages()) await page.close();
    return this.faults.splice(0);
  }

  async stop() {
    await this.browser?.close();
    this.server?.kill("SIGKILL");
  }
}

/** The fractions of a PNG's pixels that are of each color. */
export function colorFractions(bytes) {
  const { data } = PNG.sync.read(bytes);
  const pixels = Array.from({ length: data.length / 4 }, (_, i) => data.subarray(4 * i, 4 * i + 3));
  const fraction = (test) => pixels.filter(test).length / pixels.length;
  return {
    blue: fraction(([red, , blue]) => blue > red + 40),
    white: fraction(([red]) => red > 170),
    red: fraction(([red, green]) => red > 2 * green + 20),
    golden: fraction(([red, , blue]) => red > 170 && red > blue + 40),
    dark: fraction((pixel) => Math.max(...pixel) < 110),
  };
}

/** Leaves a screenshot in `out/screenshots`, to be looked at. */
export function keepScreenshot(page, name) {
  mkdirSync("out/screenshots", { recursive: true });
  return page.screenshot({ path: `out/screenshots/${name}.png` });
}

/** Tries a check until it passes, as a change takes some frames to show. */
export async function eventually(check, attempts = 60) {
  try {
    return await check();
  } catch (error) {
    if (attempts === 0) throw error;
    await new Promise((resolve) => setTimeout(resolve, 250));
    return eventually(check, attempts - 1);
  }
}
