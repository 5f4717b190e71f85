export {
  AmbientLightBlock,
  ApplyAerialPerspectiveBlock,
  ApplyAtmosphereBlock,
  ApplyCloudsBlock,
  ApplyFogBlock,
  ApplyLightShaftsBlock,
  SkyRadianceBlock,
  SunVisibilityBlock,
} from "@welkin/nodes";
