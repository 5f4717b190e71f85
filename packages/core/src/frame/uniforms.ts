/**
 * The frame's own fields of `welkin`, the one buffer that surfaces and kernels read. Each plugin adds a struct.
 *
 * Sky space has its origin at the eye, meters for units, and x east, y up and z north. Light is pre-exposed: in units
 * of the sun above the air, times the eye's adaptation.
 */
export const FRAME_FIELDS = {
  // Lights. Directions point toward them.
  sunDirection: "vec3f",
  /** From units of the sun above the air to pre-exposed ones. */
  preExposure: "f32",
  sunLight: "vec3f",
  /** From pre-exposed units to the scene's. */
  outputScale: "f32",
  moonDirection: "vec3f",
  moonLight: "vec3f",
  /** The sun by day and the moon by night. */
  keyDirection: "vec3f",
  keyLight: "vec3f",
  /** The air's own faint light, which keeps a moonless night from black. */
  nightGlow: "vec3f",

  // The planet and the weather.
  planetRadius: "f32",
  groundAlbedo: "vec3f",
  /** The weather's time near the eye, wrapped to CLOCK_PERIOD_SECONDS. */
  seconds: "f32",
  /** East and north, in meters per second. */
  wind: "vec2f",
  atlasTexel: "vec2f",

  // The view. Screen space runs from -1 to 1, y up, and a third coordinate holds z.
  skyFromScreen: "mat3x3f",
  screenFromSky: "mat3x3f",
  previousScreenFromSky: "mat3x3f",
  /** The eye as materials see world positions. */
  eyeInWorld: "vec3f",
  orthographic: "f32",
  skyFromWorldScale: "vec3f",
  /** Radians across one pixel. */
  pixelAngle: "f32",
  /** East of the scene's origin, above sea level, and north of the origin. */
  eye: "vec3f",
  /** 1 for a camera with view images of its own, 0 for a mirror or a probe. */
  hasPixels: "f32",
  /** Since the last frame. */
  eyeMotion: "vec3f",
  /** The `mu` of the eye's horizon. */
  horizon: "f32",
  skyBuffer: "vec4f",
  viewAtlasTexel: "vec2f",

  // The scene and the mesh.
  environmentIntensity: "f32",
  /** What a plugin's `opennessOf` says of the mesh that is being drawn, or -1. */
  meshOpenness: "f32",

  // On a globe these turn directions between sky space and the scene's axes, with z negated if those are right-handed.
  skyFromGlobe: "mat3x3f",
  globeFromSky: "mat3x3f",
} as const;

export type FrameField = keyof typeof FRAME_FIELDS;
