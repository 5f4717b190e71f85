// Installs a folder's npm dependencies if they are missing or older than its lock file. It takes the folder, and then
// flags for npm.

import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const [cwd = ".", ...flags] = process.argv.slice(2);
const changedAt = (path) => statSync(`${cwd}/${path}`, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  // Without scripts, because this package's own would build it, and working from the sources needs no build.
  const command = ["npm ci --ignore-scripts", ...flags].join(" ");
  process.exitCode = spawnSync(command, { cwd, stdio: "inherit", shell: true }).status ?? 1;
}
