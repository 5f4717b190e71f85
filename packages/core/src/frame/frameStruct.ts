import { defineStruct } from "@welkin/gpu";

/**
 * The one buffer that surfaces and kernels read, as `welkin`. Each plugin fills in its own part. Left at zero, a
 * part is the neutral stand-in, so any subset of plugins works.
 *
 * Sky space has its origin at the eye, meters for units, and x east, y up and z north. Light is held in units of
 * the sun above the air, times the eye's adaptation. A rectangle is x, y, width and height in atlas texels.
 */
export const frameStruct = defineStruct("WelkinFrame", {
  // Lights. Directions point toward them.
  sunDirection: "vec3f",
  sunLight: "vec3f",
  moonDirection: "vec3f",
  /** From held light to the scene's units. */
  outputScale: "f32",
  moonLight: "vec3f",
  moonDiscRadiance: "f32",
  /** The sun by day and the moon by night. */
  keyDirection: "vec3f",
  moonAngularRadius: "f32",
  keyLight: "vec3f",
  starLight: "f32",
  /** The air's own faint light, which keeps a moonless night from black. */
  nightGlow: "vec3f",
  /** The radiance of a light's glare at one radian, for each unit of that light. */
  glare: "f32",
  starsFromSky: "mat3x3f",

  // The planet and its air.
  groundAlbedo: "vec3f",
  planetRadius: "f32",
  mieAnisotropy: "vec3f",
  airThickness: "f32",
  transmittanceTable: "vec4f",
  skyLightTable: "vec4f",

  // Clouds.
  cloudPanorama: "vec4f",
  cloudShadows: "vec4f",
  /** The altitudes between which all cloud but cirrus lies. */
  cloudBase: "f32",
  cloudTop: "f32",
  /** The base, or sea level while curtains of precipitation hang from it. */
  cloudFloor: "f32",
  cloudCover: "f32",
  /** Share of the ground in the clouds' shadow, which is more than the cover under a low light. */
  cloudShade: "f32",
  /** Share of the light on a cloud's top that comes out of its base. */
  cloudDiffusion: "f32",
  /** Where the shadow map's center lies at `cloudBase`, east and north of the scene's origin. */
  cloudShadowCenter: "vec2f",
  /** How far the light's rays run east and north for each meter up. */
  cloudShadowSlope: "vec2f",
  /** Side of the finest cascade. */
  cloudShadowWidth: "f32",
  /** Mean extinction in the layer, clear air included. */
  cloudExtinction: "f32",
  cloudsOnSurfaces: "f32",
  /** No shadow falls on the air above this altitude. */
  shadowCeiling: "f32",

  // Height haze.
  hazeExtinction: "f32",
  hazeAlbedo: "vec3f",
  hazeBase: "f32",
  hazeFalloff: "f32",
  fogAnisotropy: "f32",
  fogSkyLight: "f32",
  /** Zero where there is no limit. */
  viewDistance: "f32",
  atlasTexel: "vec2f",

  // Lightning. It is added as surfaces and the sky are composed, so that no history holds it.
  /** East, altitude and north. */
  flashOrigin: "vec3f",
  /** As held light. Zero between flashes. */
  flashLight: "f32",
  /** How much of it lights the ground and the air around the eye. */
  flashAtEye: "f32",

  // The ground and the water.
  wetness: "f32",
  snowCover: "f32",
  rainOnWater: "f32",
  snowColor: "vec3f",
  /** Weather seconds, wrapped to the waves' period. */
  waveSeconds: "f32",
  /** East and north, in meters per second. */
  wind: "vec2f",
  shelterMap: "vec4f",
  /** The shelter map's center: east, the altitude that its heights count from, and north. Then its width. */
  shelter: "vec4f",

  // The view. Screen space runs from -1 to 1, y up, and a third coordinate holds depth.
  skyFromScreen: "mat3x3f",
  screenFromSky: "mat3x3f",
  previousScreenFromSky: "mat3x3f",
  /** The eye as materials see world positions. */
  eyeInWorld: "vec3f",
  orthographic: "f32",
  skyFromWorldScale: "vec3f",
  /** Radians across one pixel. */
  pixelAngle: "f32",
  /** East and north of the scene's origin, and altitude. */
  eye: "vec3f",
  /** 1 for a camera with records of its own, 0 for a mirror or a probe. */
  hasRecords: "f32",
  /** Since the last frame. */
  eyeMotion: "vec3f",
  /** The altitude from which the air table looks out. */
  airAltitude: "f32",
  /** From the air table's values to held light. */
  airMoonScale: "vec3f",
  airSunScale: "vec3f",
  cloudImage: "vec4f",
  cloudStops: "vec4f",
  lightShafts: "vec4f",
  skyRecord: "vec4f",
  recordsTexel: "vec2f",
  froxelReach: "f32",
  /** Those within the reach, and all that are in use. */
  froxelSlices: "f32",
  froxelCount: "f32",
  /** Doublings of distance in each slice past the reach. */
  froxelGrowth: "f32",
  fogCastsShadows: "f32",
});

export type FrameField = keyof typeof frameStruct.offsets;
