// Packs the benchmark with Node, Dawn and the Vulkan loader, for a Linux machine that has only a Vulkan driver.
import { execSync } from "node:child_process";
import { cpSync, readdirSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { bundle } from "./bundle.js";

const FOLDER = "out/welkin-bench";
const DAWN = "node_modules/webgpu";

rmSync(FOLDER, { recursive: true, force: true });
await bundle({
  target: "node20",
  entry: resolve("tools/bench/portable.js"),
  externals: { webgpu: "module webgpu" },
  experiments: { outputModule: true },
  output: { path: resolve(FOLDER), module: true },
});
const isForElsewhere = (path) => /darwin|win32|linux-/.test(path) && !path.includes(`linux-${process.arch}`);
cpSync(DAWN, `${FOLDER}/${DAWN}`, { recursive: true, filter: (path) => !isForElsewhere(path) });
cpSync(process.execPath, `${FOLDER}/node`);
const loader = /=> (.*libvulkan\.so\.1)$/m.exec(execSync("PATH=$PATH:/sbin ldconfig -p", { encoding: "utf8" }))?.[1];
if (!loader)
  throw new Error("Install the Vulkan loader, which goes into the archive (on Debian: apt install libvulkan1).");
cpSync(realpathSync(loader), `${FOLDER}/lib/libvulkan.so.1`);
const main = readdirSync(FOLDER).find((name) => name.startsWith("main."));
const script = `#!/bin/sh\nhere=$(dirname "$0")\nLD_LIBRARY_PATH="$LD_LIBRARY_PATH:$here/lib" exec "$here/node" "$here/${main}" "$@"\n`;
writeFileSync(`${FOLDER}/bench`, script, { mode: 0o755 });
execSync("tar -C out -cf - welkin-bench | xz -T0 -2 > out/welkin-bench.tar.xz");
console.log(`Wrote out/welkin-bench.tar.xz, ${(statSync("out/welkin-bench.tar.xz").size / 2 ** 20).toFixed(1)} MiB.`);
