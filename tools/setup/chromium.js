import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { findOnPath } from "./findOnPath.js";
import { installWithApt, stop } from "./install.js";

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

/** The browser's path, after installing it if there is none. */
export function ensureChromium() {
  const lack = "The browser tests need Chromium or Chrome, and there is none.";
  const otherwise = "Any install of either will do; the CHROMIUM variable names one in an unusual place.";
  // With the loader, the browser's software GPU also serves the tests that run in Node.
  if (!findChromium()) installWithApt(["chromium", "libvulkan1"], { lack, otherwise });
  const path = findChromium() ?? stop(`${lack} ${otherwise}`);
  return existsSync(path) ? path : stop(`CHROMIUM got "${path}"; expected the path of Chromium or Chrome.`);
}

/** The manifest of the software Vulkan driver that comes with the browser. */
export function findSwiftShader() {
  const browser = findChromium();
  const folders = [
    browser && existsSync(browser) && dirname(realpathSync(browser)),
    "/usr/lib/chromium",
    "/opt/google/chrome",
  ];
  return folders
    .map((folder) => folder && join(folder, "vk_swiftshader_icd.json"))
    .find((path) => path && existsSync(path));
}
