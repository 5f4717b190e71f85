export { addAtmosphere } from "./addAtmosphere.ts";
export {
  ApplyAerialPerspectiveBlock,
  ApplyAtmosphereBlock,
  ApplyCloudsBlock,
  ApplyFogBlock,
  ApplyLightShaftsBlock,
} from "./applyBlocks.ts";
export { AmbientLightBlock, SkyRadianceBlock, SunVisibilityBlock } from "./lightBlocks.ts";
export { loadNodeMaterial } from "./loadNodeMaterial.ts";
export { checkHasBlocks, checkSavedMaterial, MOST_MATERIAL_CHARACTERS } from "./savedMaterial.ts";
export { ApplySurfaceWeatherBlock, WaterWindBlock } from "./weatherBlocks.ts";
