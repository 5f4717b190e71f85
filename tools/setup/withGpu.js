// Runs Node with the given arguments on the best WebGPU adapter there is.

import { runWithGpu } from "./gpu.js";

process.exit(runWithGpu(process.argv.slice(2)));
