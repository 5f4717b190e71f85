export { CloudsPlugin } from "./cloudsPlugin.ts";
export { cloudsSchema, type CloudSettings } from "./settings.ts";
export type { CloudFormOptions, CloudVolume, CloudVolumeOptions } from "./volumes/cloudVolume.ts";
