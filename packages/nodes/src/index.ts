export {
  ApplyAerialPerspectiveBlock,
  ApplyAtmosphereBlock,
  ApplyCloudsBlock,
  ApplyFogBlock,
  ApplyLightShaftsBlock,
} from "./applyBlocks.ts";
export { AmbientLightBlock, SkyRadianceBlock, SunVisibilityBlock } from "./lightBlocks.ts";
export { ApplySurfaceWeatherBlock, WaterWindBlock } from "./weatherBlocks.ts";
export { addAtmosphere } from "./addAtmosphere.ts";
export { loadNodeMaterial } from "./loadNodeMaterial.ts";
