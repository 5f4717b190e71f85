import type { CascadedShadowGenerator } from "@babylonjs/core/Lights/Shadows/cascadedShadowGenerator.js";
import type { IShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { DepthMap } from "@welkin/babylon";
import { defineStruct, type Arena, type Bindings, type UniformsOf } from "@welkin/gpu";

export const sceneShadowsStruct = defineStruct("SceneShadows", {
  /** From sky space to each cascade's clip space, nearest cascade first. */
  cascades: "array<mat4x4f,4>",
  /** Along the light's rays, and how far from the one through the eye any cascade reaches. */
  axis: "vec3f",
  reach: "f32",
  count: "f32",
  reverseDepth: "f32",
});

const clipFromSky = new Matrix();
const [across, upward, axis] = [new Vector3(), new Vector3(), new Vector3()];

/** Lets kernels read the key light's shadow map, plain or cascaded, through `sceneShadow.wgsl`. */
export class SceneShadows {
  readonly bindings: Bindings;
  private readonly uniforms: UniformsOf<typeof sceneShadowsStruct>;
  private readonly map: DepthMap;

  constructor(arena: Arena) {
    this.uniforms = arena.uniforms("scene shadows", sceneShadowsStruct);
    this.map = new DepthMap(arena);
    this.bindings = { welkinShadows: this.uniforms, welkinShadowMap: this.map };
  }

  /** Call as a frame starts: a kernel of the early stages may be bound to the map, though it cannot read it. */
  open(): void {
    this.map.hide();
  }

  /** Call once the frame's shadow maps are drawn. */
  update(generator: IShadowGenerator | null, worldFromSky: Matrix, reverseDepth: boolean): void {
    const count = this.map.show(generator?.getShadowMap());
    let reach = 0;
    for (let i = 0; generator && i < count; i++) {
      const cascade = (generator as Partial<CascadedShadowGenerator>).getCascadeTransformMatrix?.(i);
      worldFromSky.multiplyToRef(cascade ?? generator.getTransformMatrix(), clipFromSky);
      this.uniforms.setArray("cascades", clipFromSky.m, 16 * i);
      const { m } = clipFromSky;
      across.set(m[0]!, m[4]!, m[8]!);
      upward.set(m[1]!, m[5]!, m[9]!);
      reach = Math.max(
        reach,
        Math.hypot((1 + Math.abs(m[12]!)) / across.length(), (1 + Math.abs(m[13]!)) / upward.length()),
      );
    }
    this.uniforms.setVector("axis", Vector3.CrossToRef(across, upward, axis).normalize()).set("reach", reach);
    this.uniforms.set("count", count).set("reverseDepth", Number(reverseDepth)).upload();
  }
}
