// Installs programs and libraries that npm does not have. Where it may not, the process ends and says what to run.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { findOnPath } from "./findOnPath.js";

export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "welkin");

export function stop(message) {
  console.error(message);
  process.exit(1);
}

const succeeds = ([program, ...flags], stdio = "ignore") => spawnSync(program, flags, { stdio }).status === 0;

/** What goes before a command to run it as root, or undefined if that would take a password. */
function asRoot() {
  if (spawnSync("id", ["-u"], { encoding: "utf8" }).stdout?.trim() === "0") return [];
  return succeeds(["sudo", "-n", "true"]) ? ["sudo", "-n"] : undefined;
}

/** Installs Debian packages. `lack` is a sentence on what is missing, and `otherwise` one on another way to get it. */
export function installWithApt(packages, { lack, otherwise }) {
  if (!findOnPath("apt-get")) stop(`${lack} ${otherwise}`);
  const remedy = `Run:\n\n  sudo apt-get update && sudo apt-get install ${packages.join(" ")}\n\n${otherwise}`;
  const root = asRoot();
  if (!root) stop(`${lack} Installing takes root, or sudo with no password. ${remedy}`);

  console.error(`${lack} Installing ${packages.join(" and ")} with apt-get.`);
  const apt = (...flags) =>
    succeeds([...root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...flags], ["ignore", "ignore", 2]);
  // One dead source fails the update, though the others may have the packages.
  apt("update");
  if (!apt("install", "--yes", "--no-install-recommends", ...packages)) stop(`apt-get failed. ${remedy}`);
}

/** The path of `file` in the cached conda-forge environment `name`, which is made if it is missing and can be. */
export function fromCondaForge(name, packages, file) {
  const prefix = join(CACHE, name);
  const path = join(prefix, file);
  if (!existsSync(path) && findOnPath("micromamba")) {
    console.error(`Installing ${packages.join(" and ")} from conda-forge in ${prefix}.`);
    const flags = ["--yes", "--quiet", "--prefix", prefix, "-c", "conda-forge"];
    succeeds(["micromamba", "create", ...flags, ...packages], "inherit");
  }
  return existsSync(path) ? path : undefined;
}
