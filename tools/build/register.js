// Lets Node run the TypeScript and WGSL sources as they are: `node --import ./tools/build/register.js`.

import { register } from "node:module";

process.setSourceMapsEnabled(true);
register("./hooks.js", import.meta.url);
