export { AtmospherePlugin } from "./atmospherePlugin.ts";
export type { AtmosphereChoice, AtmosphereSettings } from "./settings.ts";
