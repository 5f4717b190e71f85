// Installs the npm dependencies if they are missing or older than the lock file.

import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  // Without scripts, because this package's own would build it, and working from the sources needs no build.
  process.exitCode = spawnSync("npm ci --ignore-scripts", { stdio: "inherit", shell: true }).status ?? 1;
}
