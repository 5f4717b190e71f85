// `npm test`: installs what the chosen tests need, and runs Jest with the given arguments. What may be refused comes
// first, so that the refusal comes before any long work.

import { spawnSync } from "node:child_process";
import { ensureChromium } from "./chromium.js";
import { ensureDeno } from "./deno.js";
import { ensureVulkanLoader, runWithGpu } from "./gpu.js";

const isRelease = Boolean(process.env.WELKIN_RELEASE);
const jestArguments = process.argv.slice(2);

/** Jest reads a path as a pattern. */
function matches(argument, file) {
  const pattern = argument.replace(/^\.\//, "");
  try {
    return new RegExp(pattern, "i").test(file) || pattern.endsWith(file);
  } catch {
    return false;
  }
}

/** Only Jest knows which flags take a value, so unless a path comes first, any file may run. */
function mayRun(file) {
  const [first = "-"] = jestArguments;
  return first.startsWith("-") || jestArguments.some((argument) => matches(argument, file));
}

const servesPlayground = ["tests/browser/browser.test.js", "tests/released/browser.test.js"].some(mayRun);
if (servesPlayground || mayRun("tests/package/package.test.js")) ensureChromium();
ensureVulkanLoader();
if (isRelease && mayRun("tests/package/wgpu.test.js")) ensureDeno();

const setup = spawnSync(`npm run -s ${servesPlayground ? "setup:editors" : "setup"}`, {
  stdio: "inherit",
  shell: true,
});
if (setup.status !== 0) process.exit(setup.status ?? 1);
// Tests compile many shaders and draw few pixels, so llvmpipe does better not to optimize them.
process.env.GALLIVM_PERF ??= "nopt";
process.exit(runWithGpu(["--experimental-vm-modules", "node_modules/jest/bin/jest.js", ...jestArguments]));
