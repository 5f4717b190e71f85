import { defineStruct } from "@welkin/core";

export const volumeStruct = defineStruct("FogVolume", {
  /** To the cube from -0.5 to 0.5. */
  localFromSky: "mat4x4f",
  /** A sphere around it: the center and the radius. */
  bounds: "vec4f",
  albedo: "vec3f",
  extinction: "f32",
  emission: "vec3f",
  /** 0 box, 1 sphere, 2 cylinder. */
  shape: "f32",
  edgeFade: "f32",
  /** The density falls by e to this power from its floor to its ceiling. */
  thinning: "f32",
  noise: "f32",
  noiseMeters: "f32",
  multipleScattering: "f32",
});
