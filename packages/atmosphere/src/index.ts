export { AtmospherePlugin } from "./atmospherePlugin.ts";
