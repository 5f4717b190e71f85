// The entry point of the packed benchmark, which has no browser and no bundler.
import { runBench } from "./run.js";

await runBench();
