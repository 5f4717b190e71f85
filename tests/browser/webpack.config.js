// The playground as `npm start` serves it, and beside it a user's app that opens the two editors.
import { resolve } from "node:path";
import configs from "../../webpack.config.js";

const playground = configs.find(({ name }) => name === "playground");

export default { ...playground, entry: { ...playground.entry, app: resolve(import.meta.dirname, "app.js") } };
