// What AMD's compiler makes of each shader for an RDNA 2 card. A software GPU says nothing of registers or spills.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { CACHE, fromCondaForge } from "../setup/install.js";
import { amdCompiler, Unavailable } from "./shaders/amdCompiler.js";

/** Lavapipe writes out the SPIR-V that it is given. It reads its variables as it loads, so it needs a process of its own. */
function capturePipelines(folder) {
  const manifests = fromCondaForge("lavapipe", ["mesa-lavapipe", "libvulkan-loader"], "share/vulkan/icd.d");
  if (!manifests) throw new Unavailable("it needs lavapipe, which it installs where there is micromamba");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(`${folder}/new`, { recursive: true });
  const env = {
    ...process.env,
    VK_ICD_FILENAMES: join(
      manifests,
      readdirSync(manifests).find((name) => name.startsWith("lvp")),
    ),
    LD_LIBRARY_PATH: join(CACHE, "lavapipe/lib"),
    MESA_SPIRV_DUMP_PATH: `${folder}/new`,
  };
  execFileSync(process.execPath, [...process.execArgv, "tools/bench/shaders/capture.js", folder], { env });
  return JSON.parse(readFileSync(`${folder}/pipelines.json`, "utf8"));
}

function measure(out) {
  const compile = amdCompiler();
  const rows = capturePipelines(resolve(out, "shaders")).map(({ name, files }) => [name, compile(files)]);
  return Object.fromEntries(rows.sort(([, a], [, b]) => b.instructions - a.instructions));
}

export function benchShaders(_size, { out }) {
  try {
    return measure(out);
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    console.log(`Skipped: ${error.message}.`);
    return {};
  }
}
