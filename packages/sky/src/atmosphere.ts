export { AtmospherePlugin } from "@welkin/atmosphere";
export type { AtmosphereChoice, AtmosphereSettings } from "@welkin/settings";
