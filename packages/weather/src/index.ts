export { FALL_SPEED, fallingExtinction } from "./falling.ts";
export { Cells } from "./field/cells.ts";
export { NOISE_SIDES, noiseSeed, PERIODS } from "./field/constants.ts";
export { CELLS_ACROSS, STORM_CELL_MEMBERS } from "./field/field.generated.ts";
export { LayerShape, UPDRAFT } from "./field/layerShape.ts";
export { LOWEST_LIGHT } from "./field/sunlight.ts";
export { worldSchemas, type WeatherOptions } from "./options.ts";
export type { Vector } from "./queries.ts";
export { stateSchema, type GroundAmount } from "./state.ts";

export { Weather, type Lightning } from "./weather.ts";

// The cloud field for the GPU. Nothing in the weather imports these, so a server's bundle drops them.
export { default as billowNoiseShader } from "./field/noise/billowNoise.wgsl";
export { default as detailNoiseShader } from "./field/noise/detailNoise.wgsl";
export { default as fieldNoiseShader } from "./field/noise/fieldNoise.wgsl";
export { default as octavesShader } from "./field/noise/octaves.wgsl";
export { default as stormNoiseShader } from "./field/noise/stormNoise.wgsl";
export { default as cloudShapeShader } from "./field/shape/shape.wgsl";
