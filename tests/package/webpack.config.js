// Bundles `photographMain.js` for Deno, which cannot load the WGSL sources. The shaders are shortened, as they ship.
import { resolve } from "node:path";
import configs from "../../webpack.config.js";

const library = configs.find(({ name }) => name === "library");

export default {
  mode: "production",
  target: "node20",
  entry: resolve(import.meta.dirname, "photographMain.js"),
  resolve: { ...library.resolve, alias: { webgpu$: resolve(import.meta.dirname, "wgpu.js") } },
  module: { ...library.module, parser: { javascript: { dynamicImportMode: "eager" } } },
  optimization: { minimize: false },
  experiments: { outputModule: true },
  output: { filename: "main.mjs", module: true },
  stats: "errors-warnings",
};
