export {
  addAtmosphere,
  AmbientLightBlock,
  ApplyAerialPerspectiveBlock,
  ApplyAtmosphereBlock,
  ApplyCloudsBlock,
  ApplyFogBlock,
  ApplyLightShaftsBlock,
  ApplySurfaceWeatherBlock,
  loadNodeMaterial,
  SkyRadianceBlock,
  SunVisibilityBlock,
  WaterWindBlock,
} from "@welkin/nodes";
