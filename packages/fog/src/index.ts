export { FogPlugin } from "./fogPlugin.ts";
export type { FogLight, FogLightOptions } from "./lamps/fogLight.ts";
export type { FogParticles, FogParticlesOptions } from "./particles/fogParticles.ts";
export { fogSchema, type FogSettings } from "./settings.ts";
export type { FogVolume, FogVolumeOptions } from "./volumes/fogVolume.ts";
