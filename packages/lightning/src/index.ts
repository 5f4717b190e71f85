export { BoltPlugin } from "./boltPlugin.ts";
export { LightningPlugin } from "./lightningPlugin.ts";
export type { LightningSettings } from "./settings.ts";
