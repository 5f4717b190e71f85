export { PrecipitationPlugin } from "./precipitationPlugin.ts";
export type { PrecipitationSettings } from "./settings.ts";
