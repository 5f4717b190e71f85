// The tools' rig, closed after each test. A test also fails if Welkin missed something of Babylon's in it.

import { Rig } from "../../tools/headless/rig.js";
import { misses } from "@welkin/babylon";

export * from "../../tools/headless/rig.js";

globalThis.afterEach?.(Rig.closeAll);
globalThis.afterEach?.(() => expect(misses()).toEqual([]));
