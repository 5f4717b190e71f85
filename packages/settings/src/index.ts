export * from "./check.ts";
export * from "./fetchJson.ts";
export * from "./handle.ts";
export * from "./presets.ts";
export * from "./quality.ts";
export * from "./roster.ts";
export * from "./weather.ts";
