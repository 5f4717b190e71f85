import { defineLookup } from "@welkin/plugin";
import ground from "./ground.wgsl";
import rings from "./rings.wgsl";

export const lookup = defineLookup({
  shader: [ground, rings],
  slots: { surface: "weathered", ripples: "rainRings" },
  uniforms: {
    snowColor: "vec3f",
    rainOnWater: "f32",
    /** The wetness and the snow cover everywhere. While there is a ground map, they only say that some place has any. */
    ground: "vec2f",
    /** Of that map, east and north. */
    groundCenter: "vec2f",
    /** The shelter map's center: east, the altitude that its heights count from, and north. Then one over its width. */
    shelter: "vec4f",
    shelterTexelMeters: "f32",

    // For each view's drops: the eye's place in the falling air, and the amount.
    rain: "vec4f",
    snow: "vec4f",
    /** The streaks before this are rain, and the rest snow. */
    firstFlake: "f32",
  },
  images: ["shelterMap", "groundMap"],
});
