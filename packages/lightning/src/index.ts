export { BoltPlugin } from "./boltPlugin.ts";
export { LightningPlugin } from "./lightningPlugin.ts";
export { lightningSchema, type LightningSettings } from "./settings.ts";
