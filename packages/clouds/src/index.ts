export { CloudsPlugin } from "./cloudsPlugin.ts";
export type { CloudSettings } from "./settings.ts";
export type { CloudVolume, CloudVolumeOptions } from "./volumes/cloudVolume.ts";
