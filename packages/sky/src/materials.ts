export { attachSky, type SkyTarget } from "@welkin/adapters";
