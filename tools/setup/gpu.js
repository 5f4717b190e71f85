// Finds the best WebGPU adapter there is: the machine's own, else lavapipe from conda-forge, else Chromium's
// SwiftShader. Setting VK_ICD_FILENAMES chooses a driver by hand.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { findChromium, findSwiftShader } from "./chromium.js";
import { findOnPath } from "./findOnPath.js";
import { CACHE, fromCondaForge, installWithApt, stop } from "./install.js";

const LOADER = "libvulkan.so.1";
const MANIFESTS = "share/vulkan/icd.d";
const NO_ADAPTER = {
  lack: "The shaders need a WebGPU adapter, and there is none.",
  otherwise: `Any of these gives one:
  - your GPU's Vulkan driver, with the Vulkan loader
  - micromamba, with which this command installs the lavapipe software driver
  - Chromium, with the Vulkan loader`,
};

/** Each driver gives the environment variables that select it, if it is there. */
function lavapipe() {
  const manifests = fromCondaForge("lavapipe", ["mesa-lavapipe", "libvulkan-loader"], MANIFESTS);
  const manifest = manifests && readdirSync(manifests).find((name) => name.startsWith("lvp"));
  return (
    manifest && {
      VK_ICD_FILENAMES: join(manifests, manifest),
      LD_LIBRARY_PATH: [join(CACHE, "lavapipe/lib"), process.env.LD_LIBRARY_PATH].filter(Boolean).join(delimiter),
      MESA_SHADER_CACHE_DIR: join(CACHE, "shaders"),
    }
  );
}

function swiftShader() {
  const manifest = findSwiftShader();
  return manifest && { VK_ICD_FILENAMES: manifest };
}

function installSwiftShader() {
  installWithApt([...(findChromium() ? [] : ["chromium"]), "libvulkan1"], NO_ADAPTER);
  return swiftShader();
}

/** False where it cannot be told, as on a system with no `ldconfig`. */
function lacksLoader() {
  if (process.platform !== "linux") return false;
  const folders = process.env.LD_LIBRARY_PATH?.split(delimiter) ?? [];
  if (folders.some((folder) => existsSync(join(folder, LOADER)))) return false;
  const { status, stdout } = spawnSync(findOnPath("ldconfig") ?? "/sbin/ldconfig", ["-p"], { encoding: "utf8" });
  return status === 0 && !stdout.includes(LOADER);
}

/**
 * Asking Dawn for an adapter has to wait for npm's install. This catches the usual lack before it: with no Vulkan loader
 * and no way to lavapipe, which brings its own, there can be no adapter.
 */
export function ensureVulkanLoader() {
  const hasLavapipe = findOnPath("micromamba") || existsSync(join(CACHE, "lavapipe", MANIFESTS));
  if (!hasLavapipe && lacksLoader()) installSwiftShader();
}

/** Runs Node with these arguments on the first driver that gives an adapter, and returns its exit status. */
export function runWithGpu(nodeArguments) {
  for (const driver of [() => ({}), lavapipe, swiftShader, installSwiftShader]) {
    const variables = driver();
    if (!variables) continue;
    const env = { ...process.env, ...variables };
    const probe = spawnSync(process.execPath, [join(import.meta.dirname, "probeAdapter.js")], {
      env,
      encoding: "utf8",
    });
    if (probe.status !== 0) continue;
    console.error(`WebGPU adapter: ${probe.stdout.trim()}`);
    const { status, signal } = spawnSync(process.execPath, ["--no-warnings", ...nodeArguments], {
      env,
      stdio: "inherit",
    });
    if (signal) console.error(`Node was stopped by ${signal}.`);
    return status ?? 1;
  }
  return stop(`${NO_ADAPTER.lack} ${NO_ADAPTER.otherwise}`);
}
