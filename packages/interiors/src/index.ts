export type { Interior, InteriorOptions } from "./interior.ts";
export { InteriorsPlugin } from "./interiorsPlugin.ts";
