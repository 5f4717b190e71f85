import { defineLookup } from "@welkin/plugin";
import air from "./air.wgsl";
import ground from "./ground.wgsl";
import light from "./light.wgsl";

export const lookup = defineLookup({
  shader: [air, light, ground],
  slots: {
    airMedium: "airAlong",
    airShadow: "keyTransmittanceAt",
    skyLight: "skyLightAt",
    airAndGround: "landAndSkyAlong",
  },
  uniforms: {
    mieAnisotropy: "vec3f",
    thickness: "f32",
    /** From the air table's values to pre-exposed radiance. Zero for a light that is too far down to show. */
    sunScale: "vec3f",
    /** The altitude for which the air table was drawn. */
    altitude: "f32",
    moonScale: "vec3f",
  },
  images: ["transmittance", "skyLight"],
  volume: "airTable",
});
