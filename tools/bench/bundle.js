import { promisify } from "node:util";
import webpack from "webpack";
import configs from "../../webpack.config.js";

const { resolve, module } = configs.find(({ name }) => name === "playground");

/** Runs webpack on the sources, with the project's loaders. */
export async function bundle(config) {
  const stats = await promisify(webpack)({
    resolve,
    module,
    mode: "development",
    devtool: false,
    performance: false,
    ...config,
  });
  if (stats.hasErrors()) throw new Error(stats.toString("errors-only"));
}
