export type { SkyTarget } from "./adapters.ts";
export { attachSky } from "./attachSky.ts";
