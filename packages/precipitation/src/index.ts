export { PrecipitationPlugin } from "./precipitationPlugin.ts";
export { precipitationSchema, type PrecipitationSettings } from "./settings.ts";
