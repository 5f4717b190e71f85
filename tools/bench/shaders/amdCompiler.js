// RADV, Mesa's Vulkan driver for AMD, which compiles for a card that it is only told of.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { findOnPath } from "../../setup/findOnPath.js";
import { CACHE } from "../../setup/install.js";
import { readSpirv } from "./spirv.js";

const HOME = join(CACHE, "amd-compiler");
const MANIFEST = join(HOME, "driver.json");
const PROGRAM = join(HOME, "pipelineStatistics");
const PACKAGES = ["mesa-vulkan-drivers", "libvulkan-dev", "libvulkan1"];
/** The chip of the Radeon RX 6800 and 6900. */
const FAMILY = "navi21";

/** This machine lacks something that the compiler needs. */
export class Unavailable extends Error {}

function attempt(lack, program, flags, options) {
  const { status, stdout } = spawnSync(program, flags, { cwd: HOME, encoding: "utf8", ...options });
  if (status !== 0) throw new Unavailable(lack);
  return stdout;
}

/** Unpacked and not installed, which needs no root and leaves the machine's own drivers as they are. */
function unpackDriver() {
  const lack = `apt-get could not fetch ${PACKAGES.join(", ")}, and may need an "apt-get update"`;
  const plan = attempt(lack, "apt-get", ["install", "--simulate", "--no-install-recommends", ...PACKAGES]);
  // A package that is only upgraded has its old version in square brackets here.
  const missing = Array.from(plan.matchAll(/^Inst (\S+) \(/gm), ([, name]) => name);
  attempt(lack, "apt-get", ["download", ...new Set([...PACKAGES, ...missing])]);
  for (const archive of readdirSync(HOME).filter((name) => name.endsWith(".deb"))) {
    attempt(`dpkg could not unpack ${archive}`, "dpkg", ["--extract", archive, "."]);
    rmSync(join(HOME, archive));
  }
  const driver = readdirSync(HOME, { recursive: true }).find((path) => path.endsWith("libvulkan_radeon.so"));
  if (!driver) throw new Unavailable("this system's Mesa has no driver for AMD");
  const ICD = { library_path: join(HOME, driver), api_version: "1.3.0" };
  writeFileSync(MANIFEST, JSON.stringify({ file_format_version: "1.0.0", ICD }));
}

/** Writes the modules as the driver takes them, and returns the arguments of `pipelineStatistics.c`. */
function argumentsFor(files) {
  const modules = files.map((file) => ({ path: `${file}.radv`, ...readSpirv(readFileSync(file)) }));
  modules.sort((a, b) => (b.stage === "vertex") - (a.stage === "vertex"));
  for (const { path, code } of modules) writeFileSync(path, code);
  const resources = modules.flatMap((module) =>
    module.resources.map(({ set, binding, type }) => `${set}:${binding}:${type}`),
  );
  return [String(modules.length), ...modules.flatMap(({ path, entry }) => [path, entry]), ...new Set(resources)];
}

/** Returns a function from a pipeline's SPIR-V files to the figures of its compute or fragment shader. */
export function amdCompiler() {
  if (process.platform !== "linux" || !["apt-get", "dpkg", "cc"].every(findOnPath))
    throw new Unavailable("AMD's compiler needs Debian or its kin, with a C compiler");
  mkdirSync(HOME, { recursive: true });
  if (!existsSync(MANIFEST)) unpackDriver();
  const libraries = dirname(JSON.parse(readFileSync(MANIFEST, "utf8")).ICD.library_path);
  const source = join(import.meta.dirname, "pipelineStatistics.c");
  execFileSync("cc", [source, "-o", PROGRAM, `-I${HOME}/usr/include`, `-L${libraries}`, "-lvulkan"]);

  const env = {
    VK_ICD_FILENAMES: MANIFEST,
    LD_LIBRARY_PATH: [libraries, libraries.replace("/usr/lib/", "/lib/")].join(delimiter),
    RADV_FORCE_FAMILY: FAMILY,
    RADV_DEBUG: "nocache",
  };
  attempt(`this system's RADV does not start as ${FAMILY} without the card`, PROGRAM, [], { env });
  return (files) => {
    const found = JSON.parse(execFileSync(PROGRAM, argumentsFor(files), { env, encoding: "utf8", stdio: "pipe" }));
    return {
      instructions: found["Instructions"],
      registers: found["VGPRs"],
      spills: found["Spilled VGPRs"] + found["Spilled SGPRs"],
      "scratch bytes": found["Scratch size"],
    };
  };
}
