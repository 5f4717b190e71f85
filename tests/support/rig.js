// The tools' rig, closed after each test.

import { Rig } from "../../tools/headless/rig.js";

export * from "../../tools/headless/rig.js";

globalThis.afterEach?.(Rig.closeAll);
