import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import type { Light } from "@babylonjs/core/Lights/light.js";
import type { CascadedShadowGenerator } from "@babylonjs/core/Lights/Shadows/cascadedShadowGenerator.js";
import type { IShadowGenerator } from "@babylonjs/core/Lights/Shadows/shadowGenerator.js";
import { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { Arena } from "../gpu/arena.ts";
import type { Bindings } from "../gpu/kernel.ts";
import { defineStruct } from "../gpu/struct.ts";
import type { UniformsOf } from "../gpu/uniforms.ts";

import { DepthMap } from "./depthMap.ts";

export const sceneShadowsStruct = defineStruct("SceneShadows", {
  /** From sky space to each cascade's clip space, nearest cascade first. */
  cascades: "array<mat4x4f,4>",
  count: "f32",
  reverseDepth: "f32",
});

const clipFromSky = new Matrix();

/** The shadow generator that draws for this camera, if the light casts shadows at all. */
export function findShadowGenerator(light: Light, camera: Camera): IShadowGenerator | null {
  if (!light.shadowEnabled || !light.getScene().shadowsEnabled) return null;
  const generator = light.getShadowGenerator(camera) ?? light.getShadowGenerator();
  return generator?.getShadowMap()?.renderList?.length === 0 ? null : generator;
}

/** From the world to the clip space of one face of a lamp's shadow map. */
export function shadowFaceToRef(generator: IShadowGenerator, face: number, result: Matrix): Matrix {
  // The generator keeps only the matrix of the face that it last drew, and makes it anew when that index changes.
  const faces = generator as unknown as { _currentFaceIndex: number };
  faces._currentFaceIndex = face;
  return result.copyFrom(generator.getTransformMatrix());
}

/** Lets kernels read the key light's shadow map, plain or cascaded, through `sceneShadow.wgsl`. */
export class SceneShadows {
  readonly bindings: Bindings;
  private readonly uniforms: UniformsOf<typeof sceneShadowsStruct>;
  private readonly map: DepthMap;

  constructor(arena: Arena) {
    this.uniforms = arena.uniforms("scene shadows", sceneShadowsStruct);
    this.map = new DepthMap(arena);
    this.bindings = { sceneShadows: this.uniforms, sceneShadowMap: this.map };
  }

  /** Call once the frame's shadow maps are drawn. */
  update(generator: IShadowGenerator | null, worldFromSky: Matrix, reverseDepth: boolean): void {
    const count = this.map.show(generator?.getShadowMap());
    for (let i = 0; generator && i < count; i++) {
      const cascade = (generator as Partial<CascadedShadowGenerator>).getCascadeTransformMatrix?.(i);
      worldFromSky.multiplyToRef(cascade ?? generator.getTransformMatrix(), clipFromSky);
      this.uniforms.setArray("cascades", clipFromSky.m, 16 * i);
    }
    this.uniforms.set("count", count).set("reverseDepth", Number(reverseDepth)).upload();
  }
}
