export { FALL_SPEED, fallingExtinction } from "./falling.ts";
export { NOISE_SIDES, noiseSeed, PERIODS, SHAPING } from "./field/constants.ts";
export { UPDRAFT } from "./field/layerShape.ts";
export { LOWEST_LIGHT } from "./field/sunlight.ts";
export type { Discharge } from "./lightning.ts";
export { worldSchemas, type WeatherOptions } from "./options.ts";
export type { Vector } from "./queries.ts";
export type { GroundAmount } from "./state.ts";

export { Weather, type Lightning } from "./weather.ts";
