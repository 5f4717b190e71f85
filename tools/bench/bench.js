import { benchPeers } from "./peers.js";
import { runBench } from "./run.js";
import { benchShaders } from "./shaders.js";
import { benchSize } from "./size.js";

await runBench({ shaders: benchShaders, size: benchSize, peers: benchPeers });
