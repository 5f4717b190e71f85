// Welkin beside the other skies for the web, in one Chromium.
import { execSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { launchBrowser } from "../setup/browser.js";
import { bundle } from "./bundle.js";
import { interleaved, median, rounded, spread } from "./statistics.js";

const [PEERS, OUT] = ["tools/bench/peers", "out/bench"];
const ROUNDS = 3;
/** Welkin's slow passes come round in this many frames. The peers do the same work in every frame. */
const CYCLE_FRAMES = 32;

async function serve() {
  const server = createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, "http://localhost");
    if (pathname === "/") return response.setHeader("content-type", "text/html").end('<script src="main.js"></script>');
    const path = pathname.startsWith("/assets/")
      ? pathname.replace("/assets", `${PEERS}/node_modules/@takram`)
      : `${OUT}/site${pathname}`;
    await readFile(path).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "localhost"), "listening");
  return `http://localhost:${server.address().port}/`;
}

export async function benchPeers() {
  execSync(`node tools/setup/dependencies.js ${PEERS} --legacy-peer-deps`, { stdio: "inherit" });
  await bundle({ entry: resolve(PEERS, "page.js"), output: { path: resolve(OUT, "site") } });
  const browser = await launchBrowser();
  const page = await browser.newPage();
  page.on("pageerror", (error) => console.error(error));
  await page.goto(await serve());
  const names = (await page.evaluate(() => window.bench.names)).filter((name) =>
    new RegExp(process.env.CONTENDERS ?? "").test(name),
  );
  const time = (name, frames) => page.evaluate((given) => window.bench.time(...given), [name, frames]);

  const first = {};
  for (const name of names) {
    first[name] = await time(name, 1);
    // The peers compile some of their shaders in the frames after the first.
    for (let i = 0; i < 2; i++) await time(name, 1);
  }
  const works = names.map((name) => [name, () => time(name, name.startsWith("takram") ? 2 : CYCLE_FRAMES)]);
  const times = await interleaved(Object.fromEntries(works), ROUNDS);
  mkdirSync(OUT, { recursive: true });
  for (const name of names.filter((each) => !each.includes(","))) {
    const url = await page.evaluate((given) => window.bench.picture(given), name);
    writeFileSync(`${OUT}/${name.replace(" ", "-")}.png`, Buffer.from(url.split(",")[1], "base64"));
  }
  await browser.close();

  const own = (name) => median(times[name]) - (name.includes("air") ? median(times["empty scene"]) : 0);
  return Object.fromEntries(
    names.map((name) => {
      const peer = name.replace("Welkin", name.includes("air") ? "addon" : "takram");
      const ratio = peer !== name && times[peer] && { "times as fast": rounded(own(peer) / own(name)) };
      return [
        name,
        {
          "frame ms": median(times[name]),
          spread: spread(times[name]),
          "first frame ms": rounded(first[name]),
          ...ratio,
        },
      ];
    }),
  );
}
