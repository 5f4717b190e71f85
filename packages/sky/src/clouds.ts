export { CloudsPlugin, type CloudVolume, type CloudVolumeOptions } from "@welkin/clouds";
export type { CloudSettings } from "@welkin/settings";
