export { CelestialPlugin } from "./celestialPlugin.ts";
