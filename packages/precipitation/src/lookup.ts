import { defineLookup } from "@welkin/plugin";
import ground from "./ground.wgsl";
import rings from "./rings.wgsl";

export const lookup = defineLookup({
  shader: [ground, rings],
  slots: { surface: "weathered", ripples: "rainRings" },
  uniforms: {
    snowColor: "vec3f",
    rainOnWater: "f32",
    /** The wetness and the snow cover everywhere, while there is no ground map. */
    ground: "vec2f",
    /** Of that map, east and north. */
    groundCenter: "vec2f",
    /** The shelter map's center: east, the altitude that its heights count from, and north. Then its width. */
    shelter: "vec4f",

    // For each view's drops: the eye's place in the falling air, and the amount.
    rain: "vec4f",
    snow: "vec4f",
    /** The streaks before this are rain, and the rest snow. */
    firstFlake: "f32",
  },
  images: ["shelterMap", "groundMap"],
});
