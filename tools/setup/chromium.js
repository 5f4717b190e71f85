import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { findOnPath } from "./findOnPath.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** The browser that the CHROMIUM variable names, or else an installed Chromium or Chrome. */
export function findChromium() {
  return process.env.CHROMIUM ?? NAMES.map(findOnPath).find(Boolean) ?? USUAL_PLACES.find(existsSync);
}

/** The manifest of the software Vulkan driver that comes with the browser. */
export function findSwiftShader() {
  const browser = findChromium();
  const folders = [browser && dirname(realpathSync(browser)), "/usr/lib/chromium", "/opt/google/chrome"];
  return folders
    .map((folder) => folder && join(folder, "vk_swiftshader_icd.json"))
    .find((path) => path && existsSync(path));
}
