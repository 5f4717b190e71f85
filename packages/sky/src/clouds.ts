export { CloudsPlugin, type CloudSettings, type CloudVolume, type CloudVolumeOptions } from "@welkin/clouds";
