import { findOnPath } from "./findOnPath.js";
import { fromCondaForge, stop } from "./install.js";

/** Deno's path. It embeds wgpu and naga, the WebGPU that Firefox has. */
export function ensureDeno() {
  return (
    findOnPath("deno") ??
    fromCondaForge("deno", ["deno"], "bin/deno") ??
    stop("The test on wgpu needs Deno. Put `deno` on the PATH, or `micromamba`, with which this command installs it.")
  );
}
