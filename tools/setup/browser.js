import { chromium } from "playwright-core";
import { findChromium } from "./chromium.js";

const SOFTWARE_GPU = [
  "--use-webgpu-adapter=swiftshader",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
];
/** Chromium gives WebGPU no other software GPU, but for compatibility mode through ANGLE, which WebGL takes too. */
const OWN_DRIVER = ["--use-angle=vulkan", "--use-webgpu-adapter=opengles", "--ignore-gpu-blocklist"];
const WEBGPU = ["--enable-unsafe-webgpu", "--disable-gpu-watchdog"];
const OFFLINE = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function launch(flags, variables) {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("This needs Chromium or Chrome. `npm test` installs it, or the CHROMIUM variable names one.");
  const env = { ...process.env, ...variables };
  return chromium.launch({ executablePath, env, args: [...WEBGPU, ...flags, ...OFFLINE] });
}

/** Starts Chromium with WebGPU, on the software GPU that comes with it. */
export const launchBrowser = () => launch(SOFTWARE_GPU, { VK_ICD_FILENAMES: undefined, LD_LIBRARY_PATH: undefined });

/** Starts it on the Vulkan driver that this process has, with no shader cached. WebGPU then has compatibility mode alone. */
export const launchOnOwnDriver = () => launch(OWN_DRIVER, { MESA_SHADER_CACHE_DISABLE: "true" });
