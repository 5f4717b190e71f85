import { defineConstants, defineStruct } from "@welkin/plugin";
import { FOG_SHAPES } from "../settings.ts";

/** There is a slot for each of a workgroup's threads. Half are for the nearest volumes, and half for those fading out. */
export const VOLUME_LIMITS = defineConstants({ VOLUME_SLOTS: 64 });

export const SHAPE_CODES = defineConstants({
  SHAPE_BOX: FOG_SHAPES.indexOf("box"),
  SHAPE_SPHERE: FOG_SHAPES.indexOf("sphere"),
});

export const volumeStruct = defineStruct("FogVolume", {
  /** To the cube from -0.5 to 0.5. */
  localFromSky: "mat4x4f",
  /** A sphere around it: the center and the radius. */
  bounds: "vec4f",
  albedo: "vec3f",
  extinction: "f32",
  emission: "vec3f",
  /** Its place in `FOG_SHAPES`. */
  shape: "f32",
  edgeFade: "f32",
  /** The density falls by e to this power from its floor to its ceiling. */
  thinning: "f32",
  noise: "f32",
  noiseMeters: "f32",
  multipleScattering: "f32",
});
