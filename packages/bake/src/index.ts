export { bakePanorama } from "./bakePanorama.ts";
export { toEnv, type EnvOptions } from "./files/env.ts";
export { toHdr } from "./files/hdr.ts";
export type { BakeOptions } from "./options.ts";
export type { BakedPanorama, BakedSun, Panorama } from "./panorama.ts";
