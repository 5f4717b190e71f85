export { attachScene } from "./attachScene.ts";
export { attachSky, type SkyTarget } from "./attachSky.ts";
