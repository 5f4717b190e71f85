import { chromium } from "playwright-core";
import { findChromium } from "./chromium.js";

const SOFTWARE_GPU = [
  "--use-webgpu-adapter=swiftshader",
  "--use-vulkan=swiftshader",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
];
const WEBGPU = ["--enable-unsafe-webgpu", "--enable-features=Vulkan", "--disable-gpu-watchdog"];
const OFFLINE = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Starts Chromium with WebGPU, on the software GPU that comes with it. */
export function launchBrowser() {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("This needs Chromium or Chrome. `npm test` installs it, or the CHROMIUM variable names one.");
  const env = { ...process.env, VK_ICD_FILENAMES: undefined, LD_LIBRARY_PATH: undefined };
  return chromium.launch({ executablePath, env, args: [...WEBGPU, ...SOFTWARE_GPU, ...OFFLINE] });
}
