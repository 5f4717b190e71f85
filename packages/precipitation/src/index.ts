export { PrecipitationPlugin } from "./precipitationPlugin.ts";
