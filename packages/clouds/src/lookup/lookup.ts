import { defineLookup } from "@welkin/plugin";
import { TANGENT_TERMS_MEMBERS } from "@welkin/weather";
import cloud from "./cloud.wgsl";
import shadow from "./shadow.wgsl";
import shafts from "./shafts.wgsl";

export const lookup = defineLookup({
  shader: [cloud, shadow, shafts],
  slots: { farMedium: "cloudAlong", farShadow: "cloudShadowAt", ceiling: "cloudCeiling", shafts: "shaftsAlong" },
  uniforms: {
    // The altitudes between which all cloud but a preset's own cirrus lies.
    base: "f32",
    top: "f32",
    // The `Ceiling` over the first camera.
    ceilingBase: "f32",
    ceilingTop: "f32",
    cover: "f32",
    shade: "f32",
    diffusion: "f32",
    extinction: "f32",
    /** The base, or sea level while curtains of precipitation hang from it. */
    lowest: "f32",
    onSurfaces: "f32",
    /** 1 where a view's depth slices start at the clouds, and 0 where at its eye. */
    slicesFollowSpan: "f32",
    /** How far an altitude is through each of the shadow map's levels is it times the first, plus the second. */
    levelScales: "vec4f",
    levelOffsets: "vec4f",
    /** Where the ray through its center meets sea level, east and north of the scene's origin. */
    shadowCenter: "vec2f",
    /** Of a cascade, in texels. */
    shadowSide: "f32",
    /** How far the light's rays run east and north for each meter up. */
    shadowSlope: "vec2f",
    /** No shadow falls on the air above this altitude. */
    shadowTop: "f32",
    // On a globe: each view's `Tangent`, and the `Handover` of its image and of the panorama.
    ...TANGENT_TERMS_MEMBERS,
    handover: "vec3f",
    panoramaHandover: "vec3f",
  },
  images: ["panorama", "shadows", "distantPanorama"],
  viewImages: ["image", "slices", "shafts", "distant"],
});
