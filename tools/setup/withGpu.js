// Runs Node with the given arguments on the best WebGPU adapter there is: the machine's own, else lavapipe from
// conda-forge, else Chromium's SwiftShader. Setting VK_ICD_FILENAMES chooses a driver by hand.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { findSwiftShader } from "./chromium.js";
import { findOnPath } from "./findOnPath.js";

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "welkin");

/** Each driver gives the environment variables that select it, if it is there. */
function lavapipe() {
  const prefix = join(CACHE, "lavapipe");
  const manifests = join(prefix, "share/vulkan/icd.d");
  if (!existsSync(manifests) && findOnPath("micromamba")) {
    console.error(`No GPU found. Installing the lavapipe software driver in ${prefix}.`);
    const packages = ["-c", "conda-forge", "mesa-lavapipe", "libvulkan-loader"];
    spawnSync("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...packages], { stdio: "inherit" });
  }
  const manifest = existsSync(manifests) && readdirSync(manifests).find((name) => name.startsWith("lvp"));
  return (
    manifest && {
      VK_ICD_FILENAMES: join(manifests, manifest),
      LD_LIBRARY_PATH: [join(prefix, "lib"), process.env.LD_LIBRARY_PATH].filter(Boolean).join(delimiter),
      MESA_SHADER_CACHE_DIR: join(CACHE, "shaders"),
    }
  );
}

function swiftShader() {
  const manifest = findSwiftShader();
  return manifest && { VK_ICD_FILENAMES: manifest };
}

for (const driver of [() => ({}), lavapipe, swiftShader]) {
  const variables = driver();
  if (!variables) continue;
  const env = { ...process.env, ...variables };
  const probe = spawnSync(process.execPath, [join(import.meta.dirname, "probeAdapter.js")], { env, encoding: "utf8" });
  if (probe.status !== 0) continue;
  console.error(`WebGPU adapter: ${probe.stdout.trim()}`);
  const run = spawnSync(process.execPath, ["--no-warnings", ...process.argv.slice(2)], { env, stdio: "inherit" });
  process.exit(run.status ?? 1);
}

console.error(`No WebGPU adapter was found, and the shaders cannot run without one. Install one of:
  - your GPU's Vulkan driver
  - micromamba, with which this script installs the lavapipe software driver
  - Chromium and the Vulkan loader (on Debian: apt install chromium libvulkan1)`);
process.exit(1);
