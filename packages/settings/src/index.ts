export * from "./atmosphere.ts";
export * from "./check.ts";
export * from "./clouds.ts";
export * from "./fog.ts";
export * from "./presets.ts";
export * from "./quality.ts";
export * from "./weather.ts";
