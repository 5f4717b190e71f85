export { FogPlugin } from "@welkin/fog";
export type {
  FogLight,
  FogLightOptions,
  FogParticles,
  FogParticlesOptions,
  FogVolume,
  FogVolumeOptions,
} from "@welkin/fog";
export type { FogSettings } from "@welkin/fog";
