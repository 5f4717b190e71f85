import { benchPeers } from "./peers.js";
import { runBench } from "./run.js";
import { benchSize } from "./size.js";

await runBench({ size: benchSize, peers: benchPeers });
