export { AtmospherePlugin } from "./atmospherePlugin.ts";
export { atmosphereSchema, type AtmosphereChoice, type AtmosphereSettings } from "./settings.ts";
