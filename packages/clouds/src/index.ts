export { CloudsPlugin } from "./cloudsPlugin.ts";
export type { CloudVolume, CloudVolumeOptions } from "./volumes/cloudVolume.ts";
