export { PrecipitationPlugin } from "@welkin/precipitation";
export type { PrecipitationSettings } from "@welkin/settings";
