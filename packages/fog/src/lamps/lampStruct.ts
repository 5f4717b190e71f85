import { defineConstants, defineStruct } from "@welkin/plugin";

/** Lamps past the nearest this many are left out of a view's fog. */
export const LAMP_LIMITS = defineConstants({ LAMP_SLOTS: 1024 });

/** Babylon's kinds of falloff. Its default is the physical one, which in fog also ends at the light's range. */
export const FALLOFF = defineConstants({ FALLOFF_PHYSICAL: 0, FALLOFF_GLTF: 1, FALLOFF_STANDARD: 2 });

/** A floodlight is a spot light with no texture, and so wide that it can be sampled as a point light is. */
export const LAMP_KINDS = defineConstants({ POINT_LIGHT: 0, FLOODLIGHT: 1, BEAM: 2 });

export const lampStruct = defineStruct("Lamp", {
  /** From the eye. */
  position: "vec3f",
  range: "f32",
  /** Irradiance at one meter, in the scene's light units. */
  intensity: "vec3f",
  falloff: "f32",
  axis: "vec3f",
  /** The exponent of the standard cone, or the rate at which another falls with the versine. */
  coneShape: "f32",
  kind: "f32",
  /** The versine, 1 − cos, of the angle from the axis at which the light ends. */
  extent: "f32",
  /** The standard deviation of the beam, in radians. */
  deviation: "f32",
  /** Its layer among the shadows, or -1, and the angle from the axis that the layer covers. */
  shadow: "f32",
  shadowAngle: "f32",
  /** Its row among the IES profiles, or -1. */
  profile: "f32",
  /** Its place among the projectors, or -1. */
  projector: "f32",
});

export const projectorStruct = defineStruct("Projector", {
  /** From meters around the lamp to its cookie's homogeneous coordinates. */
  cookieFromLamp: "mat4x4f",
  wrap: "vec2f",
  layer: "f32",
});

export const lampShadowStruct = defineStruct("LampShadow", {
  /** From meters around the lamp to each face's clip space. */
  clipFromLamp: "array<mat4x4f,6>",
  axis: "vec3f",
  halfAngle: "f32",
  faces: "f32",
  layer: "f32",
  /** The shadow map's z where nothing was drawn. */
  clearZ: "f32",
  /** The fraction of the light that the shadows let through. */
  darkness: "f32",
});

/** Babylon's address modes. The third, 1, repeats. */
export const WRAP = defineConstants({ WRAP_CLAMP: 0, WRAP_MIRROR: 2 });

/** How Babylon samples one of a lamp's textures, and where our copy of it goes. */
export const lampTextureStruct = defineStruct("LampTexture", {
  wrap: "vec2f",
  isBilinear: "f32",
  isExactSrgb: "f32",
  layer: "f32",
});
