// The playground as `npm start` serves it, and beside it users' apps: for the editors, a bake, exported code and the manual's examples.
import { resolve } from "node:path";
import configs from "../../webpack.config.js";

const here = (path) => resolve(import.meta.dirname, path);
const playground = configs.find(({ name }) => name === "playground");

export default {
  ...playground,
  entry: {
    ...playground.entry,
    app: here("app.js"),
    fallbackApp: here("fallbackApp.js"),
    newApp: here("newApp.js"),
    ...(process.env.WELKIN_RELEASE && { manualApp: here("manualApp.js") }),
  },
};
