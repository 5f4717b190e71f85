// The WGSL libraries that plugins build on. Those that declare no binding can be tested alone.
export { default as airLayoutShader } from "./airLayout.wgsl";
export { AIR_TABLE } from "./airTableSize.ts";
export { default as boxShader } from "./box.wgsl";
export { default as cloudLayoutShader } from "./cloudLayout.wgsl";
export { CONSTANTS } from "./constants.ts";
export { default as frameShader } from "./frame.wgsl";
export { default as hazeShader } from "./haze.wgsl";
export { default as lightShader } from "./light.wgsl";
export { default as phaseShader } from "./phase.wgsl";
export { default as randomShader } from "./random.wgsl";
export { default as recordsShader } from "./records.wgsl";
export { default as sceneShadowShader } from "./sceneShadow.wgsl";
export { default as shaftsShader } from "./shafts.wgsl";
export { default as skyShader } from "./sky.wgsl";
export { default as surfaceShader } from "./surface.wgsl";
export { default as transferShader } from "./transfer.wgsl";
export { default as valueNoiseShader } from "./valueNoise.wgsl";
export { default as froxelLayoutShader } from "./froxelLayout.wgsl";
