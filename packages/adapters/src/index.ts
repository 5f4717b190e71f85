export { attachSky, type SkyTarget } from "./attachSky.ts";
