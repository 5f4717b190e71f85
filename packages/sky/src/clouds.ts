export {
  CloudsPlugin,
  type CloudFormOptions,
  type CloudSettings,
  type CloudVolume,
  type CloudVolumeOptions,
} from "@welkin/clouds";
