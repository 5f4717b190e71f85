// Serves the page, and opens contenders in it from Node.
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { launchOnOwnDriver } from "../../setup/browser.js";
import { bundle } from "../bundle.js";

const PEERS = "tools/bench/peers";

/** Builds the page in a folder, and returns its address. */
export async function servePage(site) {
  execSync(`node tools/setup/dependencies.js ${PEERS} --legacy-peer-deps`, { stdio: "inherit" });
  await bundle({ entry: resolve(PEERS, "page.js"), output: { path: resolve(site) } });
  const server = createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, "http://localhost");
    if (pathname === "/") return response.setHeader("content-type", "text/html").end('<script src="main.js"></script>');
    const path = pathname.startsWith("/assets/")
      ? pathname.replace("/assets", `${PEERS}/node_modules/@takram`)
      : `${site}${pathname}`;
    await readFile(path).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "localhost"), "listening");
  return `http://localhost:${server.address().port}/`;
}

/**
 * Runs some work in a new browser, which has no shader cached. The work gets a function that opens a contender, and that
 * returns one which calls the contender's methods by name.
 */
export async function inBrowser(address, work, launch = launchOnOwnDriver) {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    page.on("pageerror", (error) => console.error(error));
    page.on("console", (message) => {
      if (message.type() === "error" && !message.location().url.endsWith("favicon.ico")) console.error(message.text());
    });
    await page.goto(address);
    return await work(async (options) => {
      const handle = await page.evaluateHandle((given) => window.openContender(given), options);
      return (...call) => handle.evaluate((contender, [method, ...given]) => contender[method](...given), call);
    });
  } finally {
    await browser.close();
  }
}
